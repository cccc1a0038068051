title:
  en: Tents at a festival
  zh: 音乐节的帐篷
story:
  en: >-
    A steward wants to know which tents form camps, and which stand alone. The paths run along the grid.
  zh: 管理员想知道哪些帐篷聚成了营地，哪些孤零零地立着。道路沿网格延伸。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: easy
kind: dbscan
given:
  points:
    A: [1, 1]
    B: [2, 1]
    C: [2, 2]
    D: [4, 2]
    E: [6, 6]
    F: [7, 5]
    G: [7, 7]
    H: [1, 6]
  measure: manhattan
  eps: 2
  min_points: 3
expect:
  core: "{A, B, C, E, F, G}"
  border: D
  noise: H
