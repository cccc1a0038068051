title:
  en: Three nodes, all by hand
  zh: 三个节点，全程手算
story:
  en: One eigenvalue of a Laplacian is always 0, so with three nodes the other two solve a quadratic.
  zh: 拉普拉斯矩阵总有一个特征值为 0，所以只有三个节点时，另外两个特征值是一个二次方程的根。
level: easy
kind: spectral
given:
  similarities:
    A: [0]
    B: [2, 0]
    C: [2, 17, 0]
variant:
  of: spectral
  original: dyxvmhrwdt
  seed: '1'
  student: '0042'
  name: Student A
