title:
  en: Ten points, two swaps on trial
  zh: 十个点：试两次交换
level: easy
kind: kmedoids
given:
  points:
    X1: [2, 4]
    X2: [6, 2]
    X3: [2, 3]
    X4: [2, 8]
    X5: [5, 6]
    X6: [8, 3]
    X7: [7, 6]
    X8: [6, 5]
    X9: [5, 7]
    X10: [3, 4]
  measure: manhattan
  start: [X2, X8]
  swaps: [[X8, X7], [X2, X4]]
variant:
  of: kmedoids
  original: npzzkjwmma
  seed: '1'
  student: '0042'
  name: Student A
