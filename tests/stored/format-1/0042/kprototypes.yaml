title:
  en: Shoppers and their habits
  zh: 顾客及其习惯
story:
  en: Each shopper has visits per month, a usual channel and a way to pay.
  zh: 每位顾客有三个特征：每月光顾次数、常用渠道和付款方式。
level: medium
kind: kprototypes
given:
  points:
    A: [5, shop, cash]
    B: [4, shop, card]
    C: [5, web, card]
    D: [7, web, cash]
    E: [6, shop, cash]
    F: [2, web, card]
  categorical: [2, 3]
  gamma: 3
  start: [A, F]
  rounds: 1
variant:
  of: kprototypes
  original: gdqnncsknn
  seed: '1'
  student: '0042'
  name: Student A
