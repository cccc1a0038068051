title:
  en: Units and distance
  zh: 单位与距离
story:
  en: >-
    A distance takes each number at face value, whatever its unit. As you work, notice how much each
    feature adds to the result.
  zh: 距离只看数值，不管单位。计算时请留意每个特征对结果的贡献有多大。
source:
  en: Data from the course notes, CSCI3230, lecture 5
  zh: 数据取自课程笔记（CSCI3230 第 5 讲）
level: easy
kind: distance
given:
  points:
    a: [1000, 1]
    b: [1100, 2]
    p: [1, 1]
    q: [1.1, 2]
  measures: [euclidean]
  pairs: [[a, b], [p, q]]
expect:
  euclidean(a,b): 100
  euclidean(p,q): 1.005
