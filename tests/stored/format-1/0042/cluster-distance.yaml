title:
  en: Two clusters on a line
  zh: 直线上的两个簇
level: easy
kind: cluster-distance
given:
  points:
    A: 7
    B: 2
    C: 10
    D: 11
  clusters:
    C1: [A, B]
    C2: [C, D]
variant:
  of: cluster-distance
  original: uhfnfrgccr
  seed: '1'
  student: '0042'
  name: Student A
