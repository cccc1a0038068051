title:
  en: Two documents as word counts
  zh: 用词频表示的两篇文档
story:
  en: >-
    Each feature counts how often one word occurs in a document. The cosine compares the mix of words,
    however long the documents are.
  zh: 每个特征是某个词在文档中出现的次数。余弦相似度比较的是用词的比例，与文档长短无关。
source:
  en: Data from Han, Kamber and Pei, Data Mining, 3rd edition, table 2.5
  zh: 数据取自 Han、Kamber 和 Pei 的《数据挖掘》第 3 版表 2.5
level: medium
kind: distance
given:
  points:
    d1: [5, 0, 3, 0, 2, 0, 0, 2, 0, 0]
    d2: [3, 0, 2, 0, 1, 1, 0, 1, 0, 1]
  measures: [dot, cosine]
expect:
  # Recomputed from the data, not copied from the source.
  dot(d1,d2): 25
  cosine(d1,d2): 0.94
