title:
  en: Villages along a river
  zh: 河边的村庄
story:
  en: Each number is a village's position along a river. Group the villages into two postal districts.
  zh: 每个数是一个村庄在河边的位置。请把这些村庄分成两个邮区。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: easy
kind: linkage
given:
  points: {A: 1, B: 3, C: 8, D: 14, E: 17}
  method: complete
  cut: 2
expect:
  merge3.height: 7
  clusters: "{A, B, C} {D, E}"
