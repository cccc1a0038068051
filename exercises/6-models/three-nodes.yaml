title:
  en: Three nodes, all by hand
  zh: 三个节点，全程手算
story:
  en: One eigenvalue of a Laplacian is always 0, so with three nodes the other two solve a quadratic.
  zh: 拉普拉斯矩阵总有一个特征值为 0，所以只有三个节点时，另外两个特征值是一个二次方程的根。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: easy
kind: spectral
given:
  similarities:
    A: [0]
    B: [4, 0]
    C: [1, 1, 0]
expect:
  lambda2: 3
  fiedler: (1, 1, -2)
  clusters: "{A, B} {C}"
