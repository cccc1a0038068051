title:
  en: Tents at a festival
  zh: 音乐节的帐篷
story:
  en: A steward wants to know which tents form camps, and which stand alone. The paths run along the grid.
  zh: 管理员想知道哪些帐篷聚成了营地，哪些孤零零地立着。道路沿网格延伸。
level: easy
kind: dbscan
given:
  points:
    A: [5, 7]
    B: [1, 1]
    C: [2, 3]
    D: [1, 7]
    E: [7, 5]
    F: [3, 2]
    G: [4, 3]
    H: [3, 7]
  measure: manhattan
  eps: 2
  min_points: 3
variant:
  of: dbscan
  original: papakdnprf
  seed: '1'
  student: '0042'
  name: Student A
