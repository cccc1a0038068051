title:
  en: Centres chosen blindly
  zh: 盲选的初始质心
story:
  en: These starting centres were chosen without a look at the data. Keep to the conventions below.
  zh: 这些初始质心是没看数据就选定的。请按下面的约定作答。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: medium
kind: kmeans
given:
  points: {A: 1, B: 2, C: 6, D: 9, E: 12}
  start: [[0], [7], [20]]
  rounds: 2
expect:
  round1.centres: (1.5), (9), (20)
  round2.sse: 18.5
vary:
  demand: [flaws] # an empty cluster
