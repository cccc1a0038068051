title:
  en: Fare zones along a bus route
  zh: 公交线路的计价区段
story:
  en: The stops of a bus route are given by their distance from the depot. Divide the route into fare zones from the top down. The zone with the most stops need not be the widest.
  zh: 下表给出一条公交线路上各站到车场的距离。请自顶向下把线路划分为计价区段。站数最多的区段不一定最宽。
level: easy
kind: divisive
given:
  points:
    A: 16
    B: 13
    C: 2
    D: 12
    E: 7
  cut: 3
variant:
  of: divisive
  original: nnknbenjmg
  seed: '1'
  student: '0042'
  name: Student A
