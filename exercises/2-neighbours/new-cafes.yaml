title:
  en: New cafés on the grid
  zh: 方格街区的新咖啡馆
story:
  en: Four cafés stand in a town whose streets form a square grid. Then three more open.
  zh: 小镇的街道排成方格，镇上有四家咖啡馆。后来又新开了三家。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: mnd
given:
  points:
    A: [2, 3]
    B: [6, 4]
    C: [11, 6]
    D: [12, 13]
  added:
    E: [1, 3]
    F: [0, 2]
    G: [1, 0]
  measure: manhattan
  pairs: [[A, B], [B, C], [C, D]]
expect:
  before.MND(A,B): 2
  after.MND(A,B): 5
