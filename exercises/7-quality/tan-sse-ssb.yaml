title:
  en: Cohesion and separation
  zh: 凝聚度与分离度
source:
  en: Data from the slides of Tan, Steinbach and Kumar on cohesion and separation
  zh: 数据取自 Tan、Steinbach 和 Kumar 关于凝聚度与分离度的幻灯片
level: easy
kind: quality
given:
  points: {a: 1, b: 2, c: 4, d: 5}
  clusters:
    C1: [a, b]
    C2: [c, d]
expect:
  sse: 1
  ssb: 9
  tss: 10
