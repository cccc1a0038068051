title:
  en: Thirty watermelons, one round of EM
  zh: 三十个西瓜，一轮 EM
story:
  en: >-
    Each melon has a density (x) and a sugar content (y). Work the first melon by hand. For the rest,
    a spreadsheet or a few lines of code will help.
  zh: 每个西瓜有密度（x）和含糖率（y）两个特征。请手算第一个西瓜，其余的可以借助电子表格或几行代码。
source:
  en: Data from Zhou Zhihua, Machine Learning, section 9.4.3
  zh: 数据取自周志华《机器学习》9.4.3 节
level: hard
kind: gmm
given:
  points:
    x1: [0.697, 0.460]
    x2: [0.774, 0.376]
    x3: [0.634, 0.264]
    x4: [0.608, 0.318]
    x5: [0.556, 0.215]
    x6: [0.403, 0.237]
    x7: [0.481, 0.149]
    x8: [0.437, 0.211]
    x9: [0.666, 0.091]
    x10: [0.243, 0.267]
    x11: [0.245, 0.057]
    x12: [0.343, 0.099]
    x13: [0.639, 0.161]
    x14: [0.657, 0.198]
    x15: [0.360, 0.370]
    x16: [0.593, 0.042]
    x17: [0.719, 0.103]
    x18: [0.359, 0.188]
    x19: [0.339, 0.241]
    x20: [0.282, 0.257]
    x21: [0.748, 0.232]
    x22: [0.714, 0.346]
    x23: [0.483, 0.312]
    x24: [0.478, 0.437]
    x25: [0.525, 0.369]
    x26: [0.751, 0.489]
    x27: [0.532, 0.472]
    x28: [0.473, 0.376]
    x29: [0.725, 0.445]
    x30: [0.446, 0.459]
  weights: [1/3, 1/3, 1/3]
  means: [[0.403, 0.237], [0.714, 0.346], [0.532, 0.472]]
  covariances: [0.1, 0.1, 0.1]
ask: [round1.responsibilities(x1), weights, means, covariance]
tolerance: {places: 3}
expect:
  round1.responsibilities(x1): (0.219, 0.404, 0.377)
  round1.weights: (0.361, 0.323, 0.316)
  round1.means: (0.491, 0.251), (0.571, 0.281), (0.534, 0.295)
  round1.covariance(1): (0.025, 0.004), (0.004, 0.016)
