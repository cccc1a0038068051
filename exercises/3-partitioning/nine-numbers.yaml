title:
  en: Nine numbers, five rounds
  zh: 九个数，五轮
source:
  en: Data from course notes, after the example in Dunham and in Zaki and Meira
  zh: 数据取自课程笔记，即 Dunham 以及 Zaki 和 Meira 书中的例子
level: hard
kind: kmeans
given:
  points: {a: 2, b: 3, c: 4, d: 10, e: 11, f: 12, g: 20, h: 25, i: 30}
  start: [a, c]
  rounds: 5
expect:
  # Recomputed from the data, not copied from the source.
  round1.centres: (2.5), (16)
  round3.centres: (4.75), (19.6)
  round5.clusters: "{a, b, c, d, e, f} {g, h, i}"
  round5.sse: 150
  converged: yes
