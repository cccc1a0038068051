title:
  en: Six points by single linkage
  zh: 六个点的单链接
source:
  en: Data from Tan, Steinbach and Kumar, 1st edition, example 8.4
  zh: 数据取自 Tan、Steinbach 和 Kumar 的教材第 1 版例 8.4
level: medium
kind: linkage
given:
  distances:
    p1: [0]
    p2: [0.24, 0]
    p3: [0.22, 0.15, 0]
    p4: [0.37, 0.20, 0.15, 0]
    p5: [0.34, 0.14, 0.28, 0.29, 0]
    p6: [0.23, 0.25, 0.11, 0.22, 0.39, 0]
  method: single
expect:
  # Recomputed from the data, not copied from the source.
  merge1.cluster: "{p3, p6}"
  merge2.cluster: "{p2, p5}"
  merge3.cluster: "{p2, p3, p5, p6}"
  merge3.height: 0.15
  merge5.height: 0.22
