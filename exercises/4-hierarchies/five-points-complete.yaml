title:
  en: Complete linkage in the plane
  zh: 平面上的全链接
source:
  en: Data from a five-point linkage problem in course notes
  zh: 数据取自课程笔记中一道五个点的层次聚类题
level: medium
kind: linkage
given:
  points:
    A: [2, 2]
    B: [5, 8]
    C: [2, 4]
    D: [4, 3]
    E: [3, 5]
  method: complete
expect:
  # Recomputed from the data, not copied from the source.
  merge1.cluster: "{C, E}"
  merge2.cluster: "{A, D}"
  merge2.height: 2.24
  merge3.height: 3.16
  merge4.height: 6.71
