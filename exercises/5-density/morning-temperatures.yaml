title:
  en: Temperatures in bands
  zh: 按区间划分的气温
story:
  en: >-
    Each point is one morning's temperature in degrees Celsius. On a line, a cell is a band of temperatures.
    Take care below zero.
  zh: 每个点是某天早晨的气温（摄氏度）。在直线上，一个网格单元就是一个温度区间。零下的气温要格外小心。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: easy
kind: grid
given:
  points: {A: -7, B: -5, C: -3, D: -1, E: 2, F: 8, G: 9, H: 11}
  cell: 4
  min_points: 2
ask: all
expect:
  cell(D): -1
  cell(F): 2
  clusters: "{A, B, C, D} {F, G, H}"
  noise: "{E}"
