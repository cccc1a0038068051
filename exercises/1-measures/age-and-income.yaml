title:
  en: Age and income
  zh: 年龄与收入
story:
  en: >-
    Four customers have an age in years and a monthly income in hundreds. The larger numbers drown the
    smaller.
  zh: 四位顾客各有年龄（岁）和月收入（百元）。数值大的特征淹没了数值小的特征。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: medium
kind: scaling
given:
  points:
    A: [25, 60]
    B: [45, 65]
    C: [27, 90]
    D: [35, 160]
  from: A
  scale: min-max
expect:
  before.nearest(A): B
  scaled(C): (0.1, 0.3)
  after.nearest(A): C
