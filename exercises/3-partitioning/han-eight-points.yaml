title:
  en: Eight points, three centres
  zh: 八个点，三个质心
source:
  en: Data from an exercise in Han, Kamber and Pei, Data Mining
  zh: 数据取自 Han、Kamber 和 Pei 的《数据挖掘》中的一道习题
level: medium
kind: kmeans
given:
  points:
    A1: [2, 10]
    A2: [2, 5]
    A3: [8, 4]
    B1: [5, 8]
    B2: [7, 5]
    B3: [6, 4]
    C1: [1, 2]
    C2: [4, 9]
  start: [A1, B1, C1]
expect:
  # Recomputed from the data, not copied from the source.
  round1.centres: (2, 10), (6, 6), (1.5, 3.5)
  round4.clusters: "{A1, B1, C2} {A3, B2, B3} {A2, C1}"
  round4.sse: 14.33
