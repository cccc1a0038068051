title:
  en: The order matters
  zh: 顺序有影响
story:
  en: Readings from a sensor arrive one by one, and each is placed before the next is seen.
  zh: 传感器的读数逐个到来，每个读数都要在下一个到来之前归好类。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: medium
kind: incremental
given:
  points: {A: 1, B: 3, C: 6, D: 10, E: 12}
  order: [A, C, B, E, D]
  threshold: 3
  rule: nearest
expect:
  step2.distance: 5
  step5.distance: 2
  clusters: "{A, B} {C} {D, E}"
