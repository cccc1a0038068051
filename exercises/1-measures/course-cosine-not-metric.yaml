title:
  en: Is the cosine distance a metric?
  zh: 余弦距离是度量吗？
source:
  en: Data from the course notes, CSCI3230, lecture 5
  zh: 数据取自课程笔记（CSCI3230 第 5 讲）
level: medium
kind: triangle
given:
  measure: cosine-distance
  points:
    a: [1, 0]
    b: [1, 1]
    c: [0, 1]
expect:
  d(a,b): 0.2929
  d(a,c): 1
  holds: no
