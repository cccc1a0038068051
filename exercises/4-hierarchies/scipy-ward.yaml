title:
  en: Ward's linkage with a calculator
  zh: 用计算器做 Ward 链接
story:
  en: Measured data is seldom round. Keep more places in your working than you give in your answers.
  zh: 实测数据很少是整齐的数。计算过程中保留的小数位数应多于答案的位数。
source:
  en: Data from the tests of SciPy 1.17.1, linkage_X_ward
  zh: 数据取自 SciPy 1.17.1 的测试数据 linkage_X_ward
level: hard
kind: linkage
given:
  points:
    p0: [1.43054825, -7.5693489]
    p1: [6.95887839, 6.82293382]
    p2: [2.87137846, -9.68248579]
    p3: [7.87974764, -6.05485803]
    p4: [8.24018364, -6.09495602]
    p5: [7.39020262, 8.54004355]
  method: ward
expect:
  # Recomputed from the data, not copied from the source.
  merge1.height: 0.36266
  merge2.height: 1.77045
  merge3.height: 2.5576
  merge4.cluster: "{p0, p2, p3, p4}"
  merge4.height: 9.10208
  merge5.height: 24.77844
