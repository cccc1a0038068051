title:
  en: Five objects, from the top down
  zh: 五个对象，自顶向下分裂
source:
  en: A matrix that is often used to teach DIANA; the answers were worked out for clusterdrill
  zh: 讲解 DIANA 时常用的矩阵；答案为 clusterdrill 另行计算
level: medium
kind: divisive
given:
  distances:
    a: [0, 2, 6, 10, 9]
    b: [2, 0, 5, 9, 8]
    c: [6, 5, 0, 4, 5]
    d: [10, 9, 4, 0, 3]
    e: [9, 8, 5, 3, 0]
expect:
  split1.clusters: "{a, b} {c, d, e}"
  split1.height: 10
  split2.clusters: "{c} {d, e}"
  split2.height: 5
  split3.clusters: "{d} {e}"
  split3.height: 3
  split4.clusters: "{a} {b}"
  split4.height: 2
