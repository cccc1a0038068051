"""Blocks as plain text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from checker.render.columns import aligned, width, wrap
from checker.render.plain import sentence
from checker.render.wording import Wording
from reference.document import Block, Bullets, Formula, Heading, Paragraph, Table
from reference.maths import Math
from reference.text import Message

WIDTH = 96
_RELATION = re.compile(r" (?=[=≈] )")


def render(blocks: Iterable[Block], wording: Wording, size: int = WIDTH) -> str:
    lines: list[str] = []
    before: Block | None = None
    for block in blocks:
        if not (written := list(_lines(block, wording, size))):
            continue
        runs_on = isinstance(block, Formula | Paragraph) and isinstance(before, Formula)
        if lines and not runs_on and not (isinstance(before, Heading) and before.level == 3):
            lines.append("")
        lines += written
        before = block
    return "\n".join(lines) + "\n"


def is_numeric(table: Table, column: int) -> bool:
    """Whether a column is set to the right."""
    return column > 0 and not all(isinstance(row[column], str | Message) for row in table.rows)


def _lines(block: Block, wording: Wording, size: int) -> Iterator[str]:
    match block:
        case Heading(text, level):
            yield from (lines := wrap(sentence(wording.inline(text)), size))
            if level < 3:
                yield "═─"[level - 1] * max(map(width, lines))
        case Paragraph(text):
            yield from wrap(sentence(wording.inline(text)), size)
        case Bullets(items):
            for item in items:
                for place, line in enumerate(wrap(sentence(wording.inline(item)), size - 2)):
                    yield ("  " if place else "• ") + line
        case Formula(math):
            yield from _equation(sentence(wording.cell(math)), size)
        case Table():
            yield from ("  " + line for line in _table(block, wording, size - 2))
        case _:
            from checker.render.sketch import sketch

            yield from sketch(block, wording, size)


def _equation(text: str, size: int) -> Iterator[str]:
    """On one line if it fits, and otherwise broken before an equals sign."""
    first, *sides = _RELATION.split(text)
    line, indent = "  " + first, " " * min(width(first) + 3, 20)
    for place, side in enumerate(sides):
        if place and width(line) + width(side) >= size:
            yield line
            line = indent + side
        else:
            line += " " + side
    yield line


def _table(table: Table, wording: Wording, size: int) -> Iterator[str]:
    def text(cell: Math, marked: bool, column: int) -> str:
        written = " ".join(sentence(wording.cell(cell)).split())
        return f"[{written}]" if marked else written + " " * (column in with_marks)

    with_marks = {column for _row, column in table.marked}
    rows = [
        [text(cell, (i, j) in table.marked, j) for j, cell in enumerate(row)]
        for i, row in enumerate([table.header, *table.rows], -1)
    ]
    return aligned(rows, [is_numeric(table, column) for column in range(len(table.header))], size)
