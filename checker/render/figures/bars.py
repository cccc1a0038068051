"""Vectors as rows of bars, all on one scale."""

from __future__ import annotations

from checker.render.figures.axes import near
from checker.render.figures.canvas import FONT, SMALL, Canvas, short_name, tinted
from checker.render.figures.description import number_text
from checker.render.figures.labels import text_size
from checker.render.wording import Wording
from reference.figures import Bars

_TALLEST = 42  # from the lowest value to the highest
_NUMBER = 16  # the height that a bar's number takes


def draw_bars(canvas: Canvas, figure: Bars, wording: Wording) -> None:
    values = {name: [near(x) for x in row] for name, row in figure.rows.items()}
    texts = {name: [number_text(x, wording) for x in row] for name, row in figure.rows.items()}
    every = [near(0), *(x for row in values.values() for x in row)]
    low, high = min(every), max(every)
    scale = _TALLEST / near(high - low or 1)
    slot = max(34, *(text_size(text, SMALL)[0] + 6 for row in texts.values() for text in row))
    size = len(next(iter(values.values())))
    top = 0.0
    for name, row in values.items():
        base = top + _NUMBER + float(high * scale)
        parts = [canvas.line([(0, base), (slot * size, base)], avoid=False, class_="axis", opacity=0.7)]
        for place, (x, text) in enumerate(zip(row, texts[name], strict=True)):
            middle, end = slot * (place + 0.5), base - float(x * scale)
            if x:
                corners = [(middle - 10, base), (middle - 10, end), (middle + 10, end), (middle + 10, base)]
                parts.append(canvas.area(corners, **tinted("mark", 0)))
            parts.append(canvas.text_at(text, (middle, min(base, end) - _NUMBER / 2), class_="label"))
        canvas.point(
            name, *parts, canvas.text_at(short_name(name), (-8, base - 6), "end", FONT, class_="label")
        )
        top += _NUMBER + _TALLEST + 12
    for place in range(size):
        canvas.add(
            canvas.text_at(f"f{place + 1}", (slot * (place + 0.5), top), class_="tick", font_style="italic")
        )
