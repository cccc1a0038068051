title:
  en: The Minkowski family
  zh: 明考斯基距离家族
story:
  en: >-
    The Manhattan, Euclidean and Chebyshev distances are all Minkowski distances, with p = 1, p = 2 and
    p growing without bound.
  zh: 曼哈顿距离、欧氏距离和切比雪夫距离都是明考斯基距离，分别对应 p = 1、p = 2 和 p 趋于无穷。
source:
  en: Data from Han, Kamber and Pei, Data Mining, 3rd edition, exercise 2.6
  zh: 数据取自 Han、Kamber 和 Pei 的《数据挖掘》第 3 版习题 2.6
level: medium
kind: distance
given:
  points:
    x: [22, 1, 42, 10]
    y: [20, 0, 36, 8]
  measures: [euclidean, manhattan, minkowski-3, chebyshev]
expect:
  # Recomputed from the data, not copied from the source.
  euclidean(x,y): 6.71
  manhattan(x,y): 11
  minkowski-3(x,y): 6.15
  chebyshev(x,y): 6
