title:
  en: Find a counterexample
  zh: 寻找反例
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: triangle
given:
  measure: squared-euclidean
expect:
  counterexample: (0, 0), (3, 1), (7, 0)
