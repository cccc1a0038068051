title:
  en: Single linkage on similarities
  zh: 基于相似度的单链接
story:
  en: This matrix holds similarities, not distances, so a larger number means a closer pair.
  zh: 矩阵中是相似度而不是距离，数值越大表示越接近。
source:
  en: Data from an exercise in Tan, Steinbach and Kumar, by way of an exam solution
  zh: 数据取自 Tan、Steinbach 和 Kumar 教材的一道习题，转引自一份试题解答
level: medium
kind: linkage
given:
  similarities:
    p1: [1]
    p2: [0.10, 1]
    p3: [0.41, 0.64, 1]
    p4: [0.55, 0.47, 0.44, 1]
    p5: [0.35, 0.98, 0.85, 0.76, 1]
  method: single
expect:
  # Recomputed from the data, not copied from the source.
  merge1.cluster: "{p2, p5}"
  merge2.height: 0.85
  merge3.height: 0.76
  merge4.height: 0.55
