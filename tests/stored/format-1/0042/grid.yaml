title:
  en: Temperatures in bands
  zh: 按区间划分的气温
story:
  en: Each point is one morning's temperature in degrees Celsius. On a line, a cell is a band of temperatures. Take care below zero.
  zh: 每个点是某天早晨的气温（摄氏度）。在直线上，一个网格单元就是一个温度区间。零下的气温要格外小心。
level: easy
kind: grid
given:
  points:
    A: 10
    B: 9
    C: -4
    D: -7
    E: -1
    F: 4
    G: 1
    H: 7
  cell: 4
  min_points: 2
ask: all
variant:
  of: grid
  original: ebgxxbdtnd
  seed: '1'
  student: '0042'
  name: Student A
