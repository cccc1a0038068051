title:
  en: Raising the power
  zh: 逐步增大 p
story:
  en: >-
    Watch what the Minkowski distance does as p grows, and compare it with the Chebyshev distance. You
    will need a calculator.
  zh: 观察 p 增大时明考斯基距离如何变化，并与切比雪夫距离比较。需要使用计算器。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: distance
given:
  points:
    x: [3, -2, 5]
    y: [-1, 7, 4]
  measures: [manhattan, minkowski-1.5, euclidean, minkowski-4, chebyshev]
tolerance: {figures: 4}
expect:
  minkowski-1.5(x,y): 36^(2/3)
  minkowski-4(x,y): 6818^(1/4)
