title: Two taps on a campsite
story: Each point is a tent, and each centre is a tap.
kind: kmeans
given:
  points: {A: [1, 2], B: [2, 5], C: [4, 1], D: [7, 6], E: [9, 4]}
  start: [A, E]
  rounds: 1
ask: [clusters, centres, sse]
marks: {sse: 2}
tolerance: {places: 1}
expect:
  round1.clusters: "{A, B, C} {D, E}"
  round1.centres: (2.3, 2.7), (8, 5)
  round1.sse: 52/3
