title:
  en: Six points by average linkage
  zh: 六个点的平均链接
source:
  en: Data from Tan, Steinbach and Kumar, 1st edition, example 8.6
  zh: 数据取自 Tan、Steinbach 和 Kumar 的教材第 1 版例 8.6
level: hard
kind: linkage
given:
  distances:
    p1: [0]
    p2: [0.24, 0]
    p3: [0.22, 0.15, 0]
    p4: [0.37, 0.20, 0.15, 0]
    p5: [0.34, 0.14, 0.28, 0.29, 0]
    p6: [0.23, 0.25, 0.11, 0.22, 0.39, 0]
  method: average
expect:
  # Recomputed from the data, not copied from the source.
  merge3.cluster: "{p3, p4, p6}"
  merge3.height: 0.185
  merge4.height: 0.26
  merge5.height: 0.28
