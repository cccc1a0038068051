title:
  en: Sharing out a warehouse
  zh: 划分仓库的拣货区
story:
  en: >-
    Pickers walk along the aisles of a warehouse, so the way between two shelves is their Manhattan distance.
    Split the shelves into picking areas.
  zh: 拣货员只能沿仓库的通道行走，所以两个货架之间的路程是曼哈顿距离。请把货架划分为若干拣货区。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: divisive
given:
  points: {A: [1, 1], B: [2, 3], C: [5, 2], D: [9, 4], E: [8, 9], F: [9, 10]}
  measure: manhattan
  cut: 3
