title:
  en: Two orchards
  zh: 两片果园
story:
  en: Each point is a tree. How far is one orchard from the other? There are four usual answers.
  zh: 每个点是一棵树。两片果园相距多远？常见的答案有四种。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: medium
kind: cluster-distance
given:
  points:
    A: [1, 1]
    B: [3, 5]
    C: [7, 2]
    D: [9, 9]
    E: [8, 4]
  clusters:
    C1: [A, B]
    C2: [C, D, E]
expect:
  Dmin(C1,C2): 5
  Dmax(C1,C2): 8*sqrt(2)
  Dmean(C1,C2): sqrt(40)
