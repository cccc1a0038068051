title:
  en: Purity and the Rand index
  zh: 纯度与兰德指数
story:
  en: Seventeen documents, each of a known class, have been put into three clusters.
  zh: 十七篇已知类别的文档被分成了三个簇。
source:
  en: Data from Manning, Raghavan and Schütze, Introduction to Information Retrieval, section 16.3
  zh: 数据取自 Manning、Raghavan 和 Schütze 的《信息检索导论》16.3 节
level: medium
kind: quality
given:
  classes: {
    d1: a, d2: a, d3: a, d4: a, d5: a, d6: b,
    d7: a, d8: b, d9: b, d10: b, d11: b, d12: c,
    d13: a, d14: a, d15: c, d16: c, d17: c}
  clusters:
    C1: [d1, d2, d3, d4, d5, d6]
    C2: [d7, d8, d9, d10, d11, d12]
    C3: [d13, d14, d15, d16, d17]
expect:
  purity: 12/17
  rand: 0.68
