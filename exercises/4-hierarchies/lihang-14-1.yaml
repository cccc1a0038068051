title:
  en: Single linkage from a matrix
  zh: 由距离矩阵做单链接
source:
  en: Data from Li Hang, 统计学习方法, 2nd edition, example 14.1
  zh: 数据取自李航《统计学习方法》第 2 版例 14.1
level: easy
kind: linkage
given:
  distances:
    x1: [0]
    x2: [7, 0]
    x3: [2, 5, 0]
    x4: [9, 4, 8, 0]
    x5: [3, 6, 1, 5, 0]
  method: single
expect:
  # Recomputed from the data, not copied from the source.
  merge1.cluster: "{x3, x5}"
  merge2.cluster: "{x1, x3, x5}"
  merge3.cluster: "{x2, x4}"
  merge4.height: 5
