title:
  en: Three patients
  zh: 三位病人
story:
  en: >-
    Each feature is a symptom or a test, and 1 means that it is present or positive. Two patients who
    share a 1 have more in common than two who share a 0.
  zh: 每个特征是一种症状或一项检查，1 表示有该症状或结果为阳性。两位病人同为 1，比同为 0 更能说明他们相似。
source:
  en: Data from Han, Kamber and Pei, Data Mining, 3rd edition, table 2.4
  zh: 数据取自 Han、Kamber 和 Pei 的《数据挖掘》第 3 版表 2.4
level: medium
kind: binary
given:
  points:
    Jack: [1, 0, 1, 0, 0, 0]
    Mary: [1, 0, 1, 0, 1, 0]
    Jim: [1, 1, 0, 0, 0, 0]
  coefficients: [smc, jaccard, jaccard-distance]
expect:
  # Recomputed from the data, not copied from the source.
  jaccard-distance(Jack,Mary): 0.33
  jaccard-distance(Jack,Jim): 0.67
  jaccard-distance(Mary,Jim): 0.75
