title:
  en: Heights under centroid linkage
  zh: 质心链接的合并高度
story:
  en: >-
    Under single or complete linkage, no merge is lower than the one before. See whether that holds
    here.
  zh: 在单链接或全链接下，每次合并的高度都不低于前一次。看看这里是否也如此。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: linkage
given:
  points:
    A: [0, 0]
    B: [10, 0]
    C: [5, 9]
    D: [17, 11]
  method: centroid
expect:
  merge1.height: 10
  merge2.height: 9
  merge3.height: sqrt(208)
