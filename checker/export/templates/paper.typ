// Worksheets and worked keys. Everything that varies comes from `pdf.py` as JSON, and is never evaluated.
#let data = json(bytes(sys.inputs.data))
#let (page-width, page-height) = (170mm, 257mm) // inside the margins
#let grey = luma(70)
#let chinese = (
  "Noto Serif CJK SC", "Noto Sans CJK SC", "Source Han Sans SC", "Songti SC", "PingFang SC",
  "Microsoft YaHei", "SimSun", "WenQuanYi Micro Hei",
)

#set document(title: data.title, date: none)
#set page(paper: "a4", margin: 20mm)
#set text(font: ("Libertinus Serif", ..chinese), size: 11pt, lang: data.lang)
#set par(spacing: 0.9em)
#show math.equation: set text(font: ("New Computer Modern Math", ..chinese))
#show heading.where(level: 1): set text(17pt)
#show heading.where(level: 2): set text(13pt)
#show heading.where(level: 3): set text(11pt)
#show heading: set block(above: 1.2em, below: 0.7em)

// Formulas and sentences

#let sign(value) = if value == "" { none } else if value == "Σ" { math.inline(sym.sum) } else { symbol(value) }

#let maths((kind, ..items)) = {
  if kind == "seq" { items.map(maths).sum(default: []) }
  else if kind == "frac" { math.frac(..items.map(maths)) }
  else if kind == "root" { math.root(if items.at(1) != 2 { str(items.at(1)) }, maths(items.at(0))) }
  else if kind == "power" { math.attach(maths(items.at(0)), tr: maths(items.at(1))) }
  else if kind == "sub" { math.attach(maths(items.at(0)), br: maths(items.at(1))) }
  else if kind == "fence" { math.lr([#sign(items.at(1))#maths(items.at(0))#sign(items.at(2))]) }
  else if kind in ("sign", "letter") { [#sign(items.at(0))] }
  else if kind == "name" { math.op(items.at(0)) }
  else { [#items.at(0)] }
}

#let run(parts) = for part in parts { if type(part) == str { part } else { math.equation(maths(part)) } }

// Blocks

#let fitted(body, width: page-width) = context {
  let natural = measure(body).width
  if natural > width { scale(width / natural * 100%, reflow: true, box(width: natural, body)) } else { body }
}

// Nothing is split across pages, unless it is taller than a page and would otherwise lose its end.
#let together(body) = context {
  block(width: 100%, breakable: measure(body, width: page-width).height > page-height - 15mm, body)
}

#let formula(sides) = pad(left: 6mm, {
  set par(hanging-indent: 6mm, leading: 0.8em)
  set text(top-edge: "bounds", bottom-edge: "bounds")
  sides.map(side => box(fitted(math.equation(math.display(maths(side))), width: page-width - 12mm))).join(" ")
})

#let data-table((header, ..rows), numeric, marked) = {
  let dense = header.len() > 12
  set text(if dense { 8.5pt } else { 10.5pt })
  let body = table(
    columns: header.len(),
    align: numeric.map(is-number => horizon + if is-number { right } else { left }),
    inset: (x: if dense { 2pt } else { 6pt }, y: 4pt),
    stroke: none,
    table.hline(stroke: 0.9pt),
    table.header(..header.map(cell => strong(run(cell))), table.hline(stroke: 0.5pt)),
    ..for (i, row) in rows.enumerate() {
      for (j, cell) in row.enumerate() {
        (if (i, j) in marked { table.cell(fill: luma(222), strong(run(cell))) } else { run(cell) },)
      }
    },
    table.hline(stroke: 0.9pt),
  )
  // Sentences may wrap inside a few columns; many columns of numbers can only shrink.
  together(align(center, if header.len() > 4 { fitted(body) } else { body }))
}

#let drawing(svg, alternative, caption) = block(width: 100%, breakable: false, align(center, {
  context {
    let picture = image.with(bytes(svg), format: "svg", alt: alternative)
    let size = measure(picture())
    picture(width: size.width * calc.min(0.7, page-width / size.width, 200mm / size.height))
  }
  block(above: 0.4em, text(9.5pt, grey, run(caption)))
}))

#let blocks = (
  heading: (words, level) => heading(level: level, run(words)),
  paragraph: words => par(run(words)),
  bullets: items => list(..items.map(run)),
  formula: formula,
  table: data-table,
  figure: drawing,
)

// Answer boxes

#let blanks = (
  number: (48mm, 9mm), entry: (18mm, 9mm), names: (1fr, 9mm), lines: (1fr, 16mm), tick: (4.5mm, 4.5mm),
)

#let piece(item) = if type(item) == dictionary {
  let (width, height) = blanks.at(item.blank)
  if item.blank == "tick" { h(4mm) }
  box(width: width, height: height, stroke: 0.6pt, baseline: height / 2 - 0.3em)
} else { run(item) }

#let answer(step) = block(breakable: false, spacing: 0pt, inset: (y: 1.6mm), stroke: (y: 0.4pt + luma(170)), grid(
  columns: (62mm, 1fr, auto),
  column-gutter: 3mm,
  align: horizon,
  [#text(8pt, grey, font: ("DejaVu Sans Mono", ..chinese), step.step) \ #text(10pt, run(step.prompt))],
  stack(spacing: 1.2mm, ..step.lines.map(line => par(leading: 1.2mm, line.map(piece).join(" ")))),
  "[" + step.marks + "]",
))

#let room(label) = block(height: 1fr, width: 100%, above: 5mm, layout(space => if space.height > 25mm {
  rect(width: 100%, height: 100%, stroke: 0.4pt + luma(170), text(9pt, grey, run(label)))
}))

// Pages

#let field((label, value)) = stack(
  spacing: 3mm,
  text(8.5pt, grey, run(label)),
  if value == "" { box(width: 42mm, height: 3mm, stroke: (bottom: 0.5pt)) } else { value },
)

#let sheet(paper) = {
  heading(level: 1, paper.title)
  grid(columns: paper.fields.len(), column-gutter: 7mm, ..paper.fields.map(field))
  line(length: 100%, stroke: 0.9pt)
  for (kind, ..items) in paper.blocks { blocks.at(kind)(..items) }
  for (title, steps) in paper.stages {
    v(0.4em)
    together({ heading(level: 2, run(title)); steps.map(answer).join() })
  }
  if paper.room != none { room(paper.room) }
}

#for paper in data.papers {
  let pages = context counter(page).display("1 / 1", both: true)
  page(footer: text(8.5pt, grey)[#paper.footer #h(1fr) #pages], sheet(paper))
}
