title:
  en: Describing two clusters
  zh: 描述两个簇
story:
  en: 'Describe each group of seedlings twice: by its centroid, and as a rule on its two features.'
  zh: 用两种方式描述每一组幼苗：一是质心，二是关于两个特征的规则。
level: easy
kind: quality
given:
  points:
    A: [3, 1]
    B: [6, 3]
    C: [1, 4]
    D: [3, 8]
    E: [7, 8]
    F: [6, 7]
  clusters:
    C1: [A, B, C]
    C2: [D, E, F]
ask: [centroid, box, sse]
variant:
  of: quality
  original: cpssggffxh
  seed: '1'
  student: '0042'
  name: Student A
