title:
  en: Five points, two centres
  zh: 五个点，两个质心
story:
  en: >-
    K-Means stops when no centre moves. When you have finished, ask yourself whether any other clusters
    would have a lower SSE.
  zh: 质心不再移动时 K-Means 就停止。做完后想一想：有没有别的划分能使 SSE 更小？
source:
  en: Data from Li Hang, 统计学习方法, 2nd edition, example 14.2
  zh: 数据取自李航《统计学习方法》第 2 版例 14.2
level: easy
kind: kmeans
given:
  points:
    x1: [0, 2]
    x2: [0, 0]
    x3: [1, 0]
    x4: [5, 0]
    x5: [5, 2]
  start: [x1, x2]
expect:
  # Recomputed from the data, not copied from the source.
  round1.centres: (2.5, 2), (2, 0)
  round2.clusters: "{x1, x5} {x2, x3, x4}"
  round2.sse: 26.5
