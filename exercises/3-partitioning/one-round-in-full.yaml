title:
  en: One round, with all the working
  zh: 一轮的完整过程
story:
  en: Write down every distance and every squared error on the way.
  zh: 请写出过程中的每个距离和每个平方误差。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: easy
kind: kmeans
given:
  points:
    A: [1, 2]
    B: [3, 6]
    C: [7, 1]
    D: [9, 5]
  start: [A, D]
  rounds: 1
ask: [round1]
expect:
  round1.distances(B): (sqrt(20), sqrt(37))
  round1.centres: (2, 4), (8, 3)
  round1.sse: 20
