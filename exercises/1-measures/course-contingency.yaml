title:
  en: One table, three coefficients
  zh: 一张列联表，三种系数
story:
  en: Two objects are described by the same yes-or-no features, with 1 for yes.
  zh: 两个对象用同一组二值特征来描述，1 表示“是”。
source:
  en: Data from the course slides, chapter 6, Cluster analysis
  zh: 数据取自课程幻灯片第 6 章“聚类分析”
level: easy
kind: binary
given:
  points:
    x: [0, 0, 1, 1, 0, 1, 0, 1]
    y: [0, 1, 1, 0, 0, 1, 0, 0]
expect:
  a(x,y): 2
  b(x,y): 2
  c(x,y): 1
  d(x,y): 3
  smc(x,y): 5/8
  jaccard(x,y): 0.4
  rao(x,y): 0.25
