title:
  en: Houses along a road
  zh: 路边的房子
story:
  en: Each number is a house's position along a straight road. You need not be the nearest neighbour of your own nearest neighbour.
  zh: 每个数是一所房子在一条直路上的位置。你的最近邻，未必也把你当作最近邻。
level: easy
kind: mnd
given:
  points:
    A: 6
    B: 4
    C: 17
    D: 10
    E: 16
  pairs: [[A, B], [C, D]]
variant:
  of: mnd
  original: shtkgnsdbj
  seed: '1'
  student: '0042'
  name: Student A
