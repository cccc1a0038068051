title:
  en: Parcel lockers on the grid
  zh: 方格街区的快递柜
story:
  en: >-
    Each point is a block of flats, and each centre a parcel locker. People walk along a square grid of
    streets.
  zh: 每个点是一栋住宅楼，每个质心是一个快递柜。居民沿方格街道步行。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: medium
kind: kmeans
given:
  points:
    A: [1, 1]
    B: [2, 5]
    C: [3, 0]
    D: [5, 6]
    E: [8, 4]
    F: [9, 8]
    G: [10, 5]
  start: [A, B]
  measure: manhattan
  rounds: 2
expect:
  round1.clusters: "{A, C} {B, D, E, F, G}"
