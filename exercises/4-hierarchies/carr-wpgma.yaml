title:
  en: A family tree by WPGMA
  zh: 用 WPGMA 建谱系树
story:
  en: >-
    Biologists know weighted linkage as WPGMA, and use it to draw a tree from the differences between
    species.
  zh: 生物学家把加权链接称为 WPGMA，用它根据物种间的差异画出谱系树。
source:
  en: Data from the UPGMA and WPGMA example of S. M. Carr, Memorial University
  zh: 数据取自纽芬兰纪念大学 S. M. Carr 的 UPGMA 与 WPGMA 示例
level: medium
kind: linkage
given:
  distances:
    A: [0]
    B: [20, 0]
    C: [60, 50, 0]
    D: [100, 90, 40, 0]
    E: [90, 80, 50, 30, 0]
  method: weighted
expect:
  # Recomputed from the data, not copied from the source.
  merge3.cluster: "{C, D, E}"
  merge3.height: 45
  merge4.height: 72.5
