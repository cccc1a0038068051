title:
  en: Reading a dendrogram
  zh: 读懂树状图
story:
  en: >-
    The cophenetic distance of two objects is the height at which the tree first joins them. Compare it
    with their distance in the matrix.
  zh: 两个对象的共表距离，是它们在树中首次并入同一簇时的高度。请把它与矩阵中的距离比较。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: medium
kind: linkage
given:
  distances:
    A: [0]
    B: [2, 0]
    C: [7, 5, 0]
    D: [11, 9, 4, 0]
  method: average
  cut_height: 6
ask: [cluster, height, distances, clusters, "cophenetic(A,B)", "cophenetic(B,C)"]
expect:
  merge1.distances: (6, 10)
  clusters: "{A, B} {C, D}"
  cophenetic(B,C): 8
