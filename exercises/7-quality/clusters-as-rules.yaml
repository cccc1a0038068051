title:
  en: Describing two clusters
  zh: 描述两个簇
story:
  en: >-
    Describe each group of seedlings twice: by its centroid, and as a rule on its two features.
  zh: 用两种方式描述每一组幼苗：一是质心，二是关于两个特征的规则。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: easy
kind: quality
given:
  points:
    A: [1, 2]
    B: [3, 1]
    C: [2, 6]
    D: [6, 5]
    E: [8, 8]
    F: [7, 2]
  clusters:
    C1: [A, B, C]
    C2: [D, E, F]
ask: [centroid, box, sse]
expect:
  centroid(C1): (2, 3)
  box(C2): (6, 2), (8, 8)
  sse: 36
