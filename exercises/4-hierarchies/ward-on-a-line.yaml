title:
  en: What each merge costs
  zh: 每次合并的代价
story:
  en: >-
    Every merge raises the SSE. To check your work, add up the heights and compare them with the SSE of
    all the points as one cluster.
  zh: 每次合并都会使 SSE 增大。验算时可把各高度相加，再与所有点合为一簇时的 SSE 比较。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: linkage
given:
  points: {A: 1, B: 3, C: 8, D: 14, E: 18}
  method: ward-sse
  cut: 2
expect:
  merge1.height: 2
  merge2.height: 8
  merge3.height: 24
  merge4.height: 172.8
