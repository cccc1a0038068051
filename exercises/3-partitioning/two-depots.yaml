title:
  en: Two depots
  zh: 两个仓库
story:
  en: Two of six shops along a road will also serve as depots. Keep the total way to a depot short.
  zh: 一条路上的六家商店中，有两家要兼作仓库。使各店到仓库的总路程尽量短。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: kmedoids
given:
  points: {A: 1, B: 3, C: 4, D: 10, E: 13, F: 17}
  start: [A, C]
expect:
  start.cost: 29
  swap1.medoids: "{C, E}"
  medoids: "{B, E}"
  cost: 10
