title:
  en: A point out of place
  zh: 放错位置的点
story:
  en: One of these points would be better off in the other cluster. Its silhouette shows which.
  zh: 其中有一个点放在另一个簇里更合适，轮廓系数能把它找出来。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: quality
given:
  points: {A: 1, B: 3, C: 8, D: 10, E: 12}
  clusters:
    C1: [A, B, C]
    C2: [D, E]
ask: [silhouette(A), silhouette(B), silhouette(C), silhouette(D), silhouette(E), silhouette]
expect:
  silhouette(A): 0.55
  silhouette(C): -1/2
