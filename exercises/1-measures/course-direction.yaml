title:
  en: Distance and direction
  zh: 距离与方向
story:
  en: A distance compares where two vectors end. A cosine compares where they point.
  zh: 距离比较两个向量终点的位置，余弦相似度比较它们的方向。
source:
  en: Data from the course notes, CSCI3230, lecture 5
  zh: 数据取自课程笔记（CSCI3230 第 5 讲）
level: medium
kind: distance
given:
  points:
    a: [1, 2]
    b: [10, 20]
    o: [0, 0]
    v: [3, -4]
  measures: [euclidean, manhattan, chebyshev, cosine]
  pairs: [[a, b], [o, v]]
expect:
  euclidean(a,b): sqrt(405)
  cosine(a,b): 1
  euclidean(o,v): 5
  manhattan(o,v): 7
  chebyshev(o,v): 4
  cosine(o,v): undefined
vary:
  keep: [o]
  demand: [undefined]
