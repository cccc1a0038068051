title:
  en: K-Means from a first guess at the clusters
  zh: 从初始划分出发的 K-Means
story:
  en: This run starts from clusters, not from centres. Follow the SSE from round to round.
  zh: 这次从给定的簇出发，而不是从质心出发。请留意 SSE 逐轮的变化。
source:
  en: Data commonly credited to Kantardzic, Data Mining; not checked against the book
  zh: 数据一般认为出自 Kantardzic 的《数据挖掘》，未与原书核对
level: medium
kind: kmeans
given:
  points:
    x1: [0, 2]
    x2: [0, 0]
    x3: [1.5, 0]
    x4: [5, 0]
    x5: [5, 2]
  partition: [[x1, x2, x4], [x3, x5]]
expect:
  # Recomputed from the data, not copied from the source.
  start.centres: (1.67, 0.67), (3.25, 1)
  start.sse: 27.46
  round1.clusters: "{x1, x2, x3} {x4, x5}"
  round1.sse: 6.17
