title:
  en: Used bicycles
  zh: 二手自行车
story:
  en: Each bicycle has an age, a price in hundreds and a type.
  zh: 每辆自行车有车龄、价格（百元）和类型。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: kprototypes
given:
  points:
    A: [1, 8, road]
    B: [2, 6, road]
    C: [3, 7, city]
    D: [4, 4, city]
    E: [6, 2, city]
    F: [5, 3, road]
  categorical: [3]
  gamma: 4
  start: [A, C]
expect:
  round1.clusters: "{A, B} {C, D, E, F}"
  round2.centres: (2, 7, road), (5, 3, city)
  round2.cost: 16
