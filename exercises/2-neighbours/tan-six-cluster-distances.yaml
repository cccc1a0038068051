title:
  en: Cluster distances from a matrix
  zh: 由距离矩阵求簇间距离
source:
  en: Data from Tan, Steinbach and Kumar, 1st edition, examples 8.4 to 8.6
  zh: 数据取自 Tan、Steinbach 和 Kumar 的教材第 1 版例 8.4 至例 8.6
level: easy
kind: cluster-distance
given:
  distances:
    p1: [0]
    p2: [0.24, 0]
    p3: [0.22, 0.15, 0]
    p4: [0.37, 0.20, 0.15, 0]
    p5: [0.34, 0.14, 0.28, 0.29, 0]
    p6: [0.23, 0.25, 0.11, 0.22, 0.39, 0]
  clusters:
    C1: [p3, p6]
    C2: [p2, p5]
expect:
  # Recomputed from the data, not copied from the source.
  Dmin(C1,C2): 0.15
  Dmax(C1,C2): 0.39
  Davg(C1,C2): 0.2675
