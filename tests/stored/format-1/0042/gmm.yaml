title:
  en: Short calls and long calls
  zh: 短通话与长通话
story:
  en: A help desk gets two kinds of call, but its log holds only the length of each, in minutes. Where K-Means would give a call to one kind, a mixture shares it between both.
  zh: 某客服台会接到两类电话，但记录里只有每次通话的分钟数。K-Means 会把一次通话整个归入一类，混合模型则把它按比例分给两类。
level: medium
kind: gmm
given:
  points:
    A: 5
    B: 1
    C: 6
    D: 4
  weights: [0.6, 0.4]
  means: [[1], [6]]
  covariances: [4, 9]
variant:
  of: gmm
  original: zbjjazejhg
  seed: '1'
  student: '0042'
  name: Student A
