title:
  en: Standard scores
  zh: 标准分数
story:
  en: Four flats have a number of rooms and an area in square metres.
  zh: 四套住房各有房间数和面积（平方米）。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: scaling
given:
  points:
    A: [2, 60]
    B: [4, 70]
    C: [2, 80]
    D: [4, 130]
  from: A
  measure: manhattan
  scale: z-score
expect:
  before.nearest(A): B
  after.nearest(A): C
