title:
  en: A cosine in four dimensions
  zh: 四维向量的余弦相似度
level: easy
kind: distance
given:
  points:
    x1: [-3, -1, -3, 0]
    x2: [-1, -3, -2, -2]
  measures: [cosine]
variant:
  of: distance
  original: yjgafmzkhh
  seed: '1'
  student: '0042'
  name: Student A
