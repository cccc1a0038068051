title:
  en: Nests in a field
  zh: 田野里的鸟巢
story:
  en: >-
    A survey has pegged a field out in squares and noted where each nest is. A colony is a patch of busy
    squares that you can cross without passing through a corner.
  zh: 调查者把一片田野划成方格，并记下了每个鸟巢的位置。鸟巢密集且以边相连的一片方格算作一个群落。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: medium
kind: grid
given:
  points:
    A: [1, 1]
    B: [2, 2]
    C: [3, 1]
    D: [5, 2]
    E: [7, 4]
    F: [8, 5]
    G: [6, 3]
    H: [1, 5]
    I: [8, 1]
  cell: 3
  min_points: 2
expect:
  dense: (0, 0), (1, 0), (2, 1)
  clusters: "{A, B, C, D} {E, F, G}"
  noise: "{H, I}"
