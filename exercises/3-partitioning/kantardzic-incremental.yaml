title:
  en: Five points, one at a time
  zh: 五个点逐个到来
source:
  en: >-
    Data commonly credited to Kantardzic, Data Mining; not checked against the book. The threshold is ours.
  zh: 数据一般认为出自 Kantardzic 的《数据挖掘》，未与原书核对；阈值为本项目所设。
level: easy
kind: incremental
given:
  points:
    x1: [0, 2]
    x2: [0, 0]
    x3: [1.5, 0]
    x4: [5, 0]
    x5: [5, 2]
  threshold: 3
expect:
  step3.distance: 1.8
  step4.distance: 4.55
  clusters: "{x1, x2, x3} {x4, x5}"
