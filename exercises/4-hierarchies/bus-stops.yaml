title:
  en: Fare zones along a bus route
  zh: 公交线路的计价区段
story:
  en: >-
    The stops of a bus route are given by their distance from the depot. Divide the route into fare zones
    from the top down. The zone with the most stops need not be the widest.
  zh: 下表给出一条公交线路上各站到车场的距离。请自顶向下把线路划分为计价区段。站数最多的区段不一定最宽。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: easy
kind: divisive
given:
  points: {A: 1, B: 2, C: 5, D: 14, E: 21}
  cut: 3
expect:
  split1.clusters: "{A, B, C} {D, E}"
  split2.height: 7
  clusters: "{A, B, C} {D} {E}"
