title:
  en: A cosine in four dimensions
  zh: 四维向量的余弦相似度
source:
  en: Data from the course slides, chapter 6, Cluster analysis
  zh: 数据取自课程幻灯片第 6 章“聚类分析”
level: easy
kind: distance
given:
  points:
    x1: [1, 0, 1, 0]
    x2: [2, 1, -3, -1]
  measures: [cosine]
expect:
  # The slide's result is right, though its numerator prints +3 for -3.
  cosine(x1,x2): -0.18
