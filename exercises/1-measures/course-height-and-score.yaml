title:
  en: Centimetres or metres
  zh: 厘米还是米
story:
  en: >-
    Three students have a height in centimetres and a test score. The heights are then written in metres.
  zh: 三名学生各有身高（厘米）和测验分数。随后身高改用米表示。
source:
  en: Data from the course notes, CSCI3230, lecture 5
  zh: 数据取自课程笔记（CSCI3230 第 5 讲）
level: easy
kind: scaling
given:
  points:
    A: [170, 80]
    B: [180, 80]
    C: [170, 85]
  from: A
  scale: [0.01, 1]
expect:
  before.nearest(A): C
  after.d(A,B): 0.10
  after.nearest(A): B
