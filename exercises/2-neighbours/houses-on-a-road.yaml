title:
  en: Houses along a road
  zh: 路边的房子
story:
  en: >-
    Each number is a house's position along a straight road. You need not be the nearest neighbour of
    your own nearest neighbour.
  zh: 每个数是一所房子在一条直路上的位置。你的最近邻，未必也把你当作最近邻。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: easy
kind: mnd
given:
  points: {A: 1, B: 7, C: 9, D: 12, E: 20}
  pairs: [[A, B], [C, D]]
expect:
  NN(A,B): 3
  NN(B,A): 1
  MND(C,D): 3
  closest: "{C, D}"
