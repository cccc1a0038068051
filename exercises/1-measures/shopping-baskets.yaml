title:
  en: Shopping baskets, six ways
  zh: 购物篮的六种比法
story:
  en: >-
    Each feature is a product, and 1 means that it is in the basket. Notice which coefficients count a
    product that neither basket holds.
  zh: 每个特征是一种商品，1 表示购物篮里有它。请留意哪些系数把两个篮子里都没有的商品也算了进去。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: binary
given:
  points:
    P: [1, 0, 0, 1, 1, 0, 0, 0, 1, 0, 1, 0]
    Q: [1, 0, 0, 0, 1, 0, 1, 0, 1, 0, 0, 0]
    R: [0, 1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0]
  pairs: [[P, Q], [P, R]]
  coefficients: [smc, jaccard, rao, dice, smc-distance, jaccard-distance]
expect:
  smc(P,Q): 3/4
  dice(P,Q): 2/3
  jaccard(P,R): 1/7
