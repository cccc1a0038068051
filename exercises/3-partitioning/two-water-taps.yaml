title:
  en: Two taps on a campsite
  zh: 营地里的两个水龙头
story:
  en: >-
    Each point is a tent, and each centre a tap. Campers use the nearest tap; then each tap is moved to
    the middle of the tents that use it.
  zh: 每个点是一顶帐篷，每个质心是一个水龙头。大家都去最近的水龙头取水，然后把每个水龙头移到使用它的那些帐篷的中心。
source:
  en: Written for clusterdrill
  zh: 为 clusterdrill 编写
level: easy
kind: kmeans
given:
  points:
    A: [1, 1]
    B: [2, 4]
    C: [3, 1]
    D: [6, 6]
    E: [9, 8]
    F: [9, 4]
  start: [A, E]
  rounds: 1
expect:
  round1.centres: (2, 2), (8, 6)
  round1.sse: 22
