title:
  en: Whose answers differ?
  zh: 谁的答案不同？
story:
  en: >-
    Three students took a multiple-choice quiz. Each feature is the number of the option chosen, so it
    matters only whether two numbers are the same.
  zh: 三名学生做了一组选择题。每个特征是所选选项的编号，因此只看两个编号是否相同。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: easy
kind: distance
given:
  points:
    P: [1, 3, 2, 4, 1, 2, 3]
    Q: [1, 3, 4, 4, 2, 2, 3]
    R: [4, 1, 2, 3, 2, 2, 1]
  measures: [hamming]
expect:
  hamming(P,Q): 2
  hamming(P,R): 5
  hamming(Q,R): 5
