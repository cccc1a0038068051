title:
  en: Five points, one at a time
  zh: 五个点逐个到来
level: easy
kind: incremental
given:
  points:
    x1: [2, 3.5]
    x2: [2, 4.5]
    x3: [5, 1]
    x4: [5, 2.5]
    x5: [3.5, 0]
  threshold: 3
variant:
  of: incremental
  original: bxvrvwezfa
  seed: '1'
  student: '0042'
  name: Student A
