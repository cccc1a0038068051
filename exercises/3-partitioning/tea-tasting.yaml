title:
  en: Teas in three dimensions
  zh: 三维空间里的茶
story:
  en: Nine teas are scored for sweetness, bitterness and aroma. Sort them into three styles.
  zh: 九种茶按甜度、苦度和香气打了分。请把它们分成三种风格。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: kmeans
given:
  points:
    A: [1, 8, 2]
    B: [2, 9, 4]
    C: [3, 7, 3]
    D: [8, 2, 3]
    E: [9, 1, 5]
    F: [7, 3, 1]
    G: [4, 3, 9]
    H: [5, 5, 7]
    I: [6, 1, 8]
  start: [A, D, E]
marks: {centres: 2}
expect:
  round1.centres: (2, 8, 3), (20/3, 10/3, 11/3), (19/3, 5/3, 22/3)
