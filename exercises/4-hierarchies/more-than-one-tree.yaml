title:
  en: More than one right tree
  zh: 正确的树不止一棵
story:
  en: Where two pairs are equally close you may merge either, but you must then keep to your choice.
  zh: 两对簇同样近时，合并哪一对都可以，但之后必须沿着自己的选择做下去。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: medium
kind: linkage
given:
  points: {A: 0, B: 2, C: 4, D: 7}
  method: complete
expect:
  # The key merges A with B first. This is the other legal run.
  merge1.cluster: "{B, C}"
  merge2.cluster: "{A, B, C}"
  merge2.height: 4
  merge3.height: 7
vary:
  demand: [ties]
