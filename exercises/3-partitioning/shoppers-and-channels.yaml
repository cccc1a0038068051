title:
  en: Shoppers and their habits
  zh: 顾客及其习惯
story:
  en: Each shopper has visits per month, a usual channel and a way to pay.
  zh: 每位顾客有三个特征：每月光顾次数、常用渠道和付款方式。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: medium
kind: kprototypes
given:
  points:
    A: [1, web, card]
    B: [2, web, cash]
    C: [3, web, card]
    D: [4, shop, cash]
    E: [6, shop, card]
    F: [7, shop, cash]
  categorical: [2, 3]
  gamma: 3
  start: [A, F]
  rounds: 1
expect:
  round1.clusters: "{A, B, C} {D, E, F}"
  round1.centres: (2, web, card), (17/3, shop, cash)
  round1.cost: 38/3
