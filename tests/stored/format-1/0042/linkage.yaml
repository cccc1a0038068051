title:
  en: Single linkage from a matrix
  zh: 由距离矩阵做单链接
level: easy
kind: linkage
given:
  distances:
    x1: [0]
    x2: [3, 0]
    x3: [6, 7, 0]
    x4: [9, 6, 9, 0]
    x5: [7, 5, 8, 4, 0]
  method: single
variant:
  of: linkage
  original: hzabfeaxcj
  seed: '1'
  student: '0042'
  name: Student A
