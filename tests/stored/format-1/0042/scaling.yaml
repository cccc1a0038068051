title:
  en: Centimetres or metres
  zh: 厘米还是米
story:
  en: Three students have a height in centimetres and a test score. The heights are then written in metres.
  zh: 三名学生各有身高（厘米）和测验分数。随后身高改用米表示。
level: easy
kind: scaling
given:
  points:
    A: [174, 80]
    B: [172, 84]
    C: [179, 83]
  from: A
  scale: [0.01, 1]
variant:
  of: scaling
  original: nytrnpwuyw
  seed: '1'
  student: '0042'
  name: Student A
