title:
  en: The drone and the taxi
  zh: 无人机与出租车
story:
  en: >-
    A town's streets form a square grid. A drone flies straight from the depot to the shop, and a taxi
    keeps to the streets.
  zh: 小镇的街道排成方格。无人机从仓库直线飞到商店，出租车只能沿街道行驶。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: easy
kind: distance
given:
  points:
    depot: [1, 7]
    shop: [9, 1]
  measures: [euclidean, manhattan]
expect:
  euclidean(depot,shop): 10
  manhattan(depot,shop): 14
