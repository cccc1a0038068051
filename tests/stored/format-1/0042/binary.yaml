title:
  en: One table, three coefficients
  zh: 一张列联表，三种系数
story:
  en: Two objects are described by the same yes-or-no features, with 1 for yes.
  zh: 两个对象用同一组二值特征来描述，1 表示“是”。
level: easy
kind: binary
given:
  points:
    x: [0, 1, 0, 0, 0, 1, 1, 0]
    y: [0, 1, 1, 1, 1, 1, 0, 1]
variant:
  of: binary
  original: ernnybzhdb
  seed: '1'
  student: '0042'
  name: Student A
