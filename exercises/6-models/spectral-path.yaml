title:
  en: Cutting a small graph
  zh: 切分一个小图
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: medium
kind: spectral
given:
  similarities:
    A: [0, 1, 0, 0]
    B: [1, 0, 1, 0]
    C: [0, 1, 0, 1]
    D: [0, 0, 1, 0]
expect:
  degrees: (1, 2, 2, 1)
  laplacian(B): (-1, 2, -1, 0)
  lambda2: 2 - √2
  fiedler: (-1, 1 - √2, √2 - 1, 1)
  clusters: "{A, B} {C, D}"
