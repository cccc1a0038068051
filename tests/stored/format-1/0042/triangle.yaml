title:
  en: Is the squared distance a metric?
  zh: 平方距离是度量吗？
level: easy
kind: triangle
given:
  measure: squared-euclidean
  points:
    A: 18
    B: 0
    C: 1
variant:
  of: triangle
  original: nqvydrbmvp
  seed: '1'
  student: '0042'
  name: Student A
