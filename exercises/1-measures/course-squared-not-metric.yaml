title:
  en: Is the squared distance a metric?
  zh: 平方距离是度量吗？
source:
  en: Data from the course notes, CSCI3230, lecture 5
  zh: 数据取自课程笔记（CSCI3230 第 5 讲）
level: easy
kind: triangle
given:
  measure: squared-euclidean
  points: {A: 0, B: 1, C: 2}
expect:
  d(A,C): 4
  holds: no
