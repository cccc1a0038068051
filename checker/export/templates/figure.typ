// One SVG figure, on a page of its own size.
#set page(width: auto, height: auto, margin: 0pt, fill: white)
#image(bytes(json(bytes(sys.inputs.data))), format: "svg")
