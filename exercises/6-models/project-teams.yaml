title:
  en: Two offices for five colleagues
  zh: 五位同事，两间办公室
story:
  en: >-
    An edge's weight is the number of projects that two colleagues share. Find the two offices that the
    Fiedler vector suggests. You may use a calculator or a computer for the eigenvalue and its vector.
  zh: 边的权重是两位同事共同参与的项目数。请按 Fiedler 向量把他们分到两间办公室。特征值和特征向量可以用计算器或计算机求。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: hard
kind: spectral
given:
  similarities:
    A: [0]
    B: [4, 0]
    C: [3, 2, 0]
    D: [0, 0, 1, 0]
    E: [0, 0, 0, 5, 0]
expect:
  degrees: (7, 6, 6, 6, 5)
  clusters: "{A, B, C} {D, E}"
