title:
  en: Coefficients at the edge
  zh: 系数的边界情形
story:
  en: Keep to each coefficient's definition, and to the conventions below.
  zh: 请严格按照各系数的定义和下面的约定作答。
source:
  en: Data from the documentation of jaccard in SciPy 1.17.1
  zh: 数据取自 SciPy 1.17.1 中 jaccard 函数的文档
level: medium
kind: binary
given:
  points:
    u: [0, 0, 0]
    v: [0, 0, 0]
  coefficients: [smc, jaccard, jaccard-distance]
expect:
  # From the definitions. SciPy itself reports a distance of 0 where the formula gives 0/0.
  smc(u,v): 1
  jaccard(u,v): undefined
  jaccard-distance(u,v): undefined
vary:
  keep: [points] # no other vectors make the same point
