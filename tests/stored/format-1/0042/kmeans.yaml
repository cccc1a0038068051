title:
  en: Five points, two centres
  zh: 五个点，两个质心
story:
  en: K-Means stops when no centre moves. When you have finished, ask yourself whether any other clusters would have a lower SSE.
  zh: 质心不再移动时 K-Means 就停止。做完后想一想：有没有别的划分能使 SSE 更小？
level: easy
kind: kmeans
given:
  points:
    x1: [4, 1]
    x2: [5, 2]
    x3: [3, 5]
    x4: [2, 0]
    x5: [5, 0]
  start: [x1, x2]
variant:
  of: kmeans
  original: wdejyyfxdt
  seed: '1'
  student: '0042'
  name: Student A
