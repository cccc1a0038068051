title:
  en: Three districts
  zh: 三个街区
story:
  en: >-
    Each point is a shop, and vans keep to a square grid of streets. Compare every district with every
    other.
  zh: 每个点是一家商店，货车只能沿方格街道行驶。请两两比较各个街区。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: cluster-distance
given:
  points:
    A: [0, 4]
    B: [2, 0]
    C: [4, 5]
    D: [7, 1]
    E: [11, 6]
    F: [3, 9]
    G: [8, 12]
  clusters:
    C1: [A, B, C]
    C2: [D, E]
    C3: [F, G]
  measure: manhattan
expect:
  Dmin(C1,C2): 6
  Davg(C1,C2): 59/6
  Dmean(C1,C2): 7.5
