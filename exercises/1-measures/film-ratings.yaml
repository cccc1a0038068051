title:
  en: Film tastes, exactly
  zh: 精确计算观影口味
story:
  en: >-
    Three viewers scored the same films, with a score below zero for a film that they disliked. Leave
    the roots in your answers.
  zh: 三位观众给同样的几部影片打分，负分表示不喜欢。答案中请保留根号。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: distance
given:
  points:
    U: [2, -1, 0, 3]
    V: [1, 2, -2, 1]
    W: [-3, 1, 2, -2]
  measures: [cosine-distance]
ask: all
tolerance: exact
expect:
  cosine-distance(U,V): 1 - 3/sqrt(140)
  cosine-distance(U,W): 1 + 13/sqrt(252)
