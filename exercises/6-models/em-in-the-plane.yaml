title:
  en: Two rounds of EM in the plane
  zh: 平面上的两轮 EM
story:
  en: The components start out round. After the first round they tilt, and the second must allow for that.
  zh: 两个成分起初都是圆形的。第一轮之后它们会倾斜，第二轮必须把这一点考虑进去。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: gmm
given:
  points: {A: [0, 1], B: [1, 3], C: [2, 1], D: [3, 4], E: [4, 2]}
  weights: [0.5, 0.5]
  means: [[1, 2], [3, 3]]
  covariances: [4, 4]
  rounds: 2
