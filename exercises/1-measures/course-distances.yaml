title:
  en: Three distances and a cosine
  zh: 三种距离与余弦相似度
story:
  en: How far apart two points are depends on the measure. Try four on the same pairs.
  zh: 两点相距多远，取决于用什么度量。对同样的点对试一试四种度量。
source:
  en: Data from the course notes, CSCI3230, lecture 5
  zh: 数据取自课程笔记（CSCI3230 第 5 讲）
level: easy
kind: distance
given:
  points:
    a: [1, 2]
    b: [2, 1]
    c: [3, 1]
  measures: [euclidean, manhattan, chebyshev, cosine]
  pairs: [[a, b], [a, c]]
expect:
  euclidean(a,b): sqrt(2)
  manhattan(a,b): 2
  chebyshev(a,b): 1
  chebyshev(a,c): 2
  cosine(a,b): 0.8
