title:
  en: Two clusters on a line
  zh: 直线上的两个簇
source:
  en: >-
    Points from the course notes, CSCI3230, lecture 5; the four distances from the course slides,
    chapter 6
  zh: 点取自课程笔记（CSCI3230 第 5 讲），四种距离取自课程幻灯片第 6 章
level: easy
kind: cluster-distance
given:
  points: {A: 0, B: 1, C: 10, D: 11}
  clusters:
    C1: [A, B]
    C2: [C, D]
expect:
  Dmin(C1,C2): 9
  Dmax(C1,C2): 11
  Davg(C1,C2): 10
  Dmean(C1,C2): 10
