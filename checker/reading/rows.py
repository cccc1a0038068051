"""Typed points, rows and lists of points."""

from __future__ import annotations

import re
from typing import TypeAlias, TypeVar

from checker.errors import UnreadableError
from checker.reading.labels import as_labelled
from checker.reading.names import names_of
from checker.reading.numbers import COMMA_IN_DIGITS, TWO_READINGS, Typed, read_number
from checker.reading.signs import excerpt, inside, pieces, split_outside
from reference.forms import Row
from reference.given import MAX_POINTS
from reference.text import _

TypedRow: TypeAlias = tuple[Typed | str, ...]
_Item = TypeVar("_Item")

_SEMICOLON, _COMMA, _SPACE = re.compile(";"), re.compile(","), re.compile(r"\s+")
_ROW_BREAK = re.compile(r";|\s\|\s")
_HOLDS_SEVERAL = re.compile(r"[,;]|[\w)]\s+-?[\w(√.]")
_NAME = r"(?:[^\W\d]|\\)[^=≈:,;]{0,30}"
_NEXT_POINT = re.compile(
    rf"[\s,;|]*(?:(?:and|和|与)\s*)?(?:(?:{_NAME}|\d+\s*)[=≈:]|[^\W\d]_?\d*'?|[=≈])?\s*", re.IGNORECASE
)
_SAME_POINT = re.compile(r"\s*[=≈]\s*")
_AFTER_POINT = re.compile(r"\s*(?:\^\{?[T⊤]\}?|[ᵀ']|/\s*(?P<divisor>[0-9]+)(?![0-9.]))?")
_USE_BRACKETS = _("Put each point in brackets, as in (1, 2), (3, 4).")
_FACTOR = re.compile(r"-?(?:[\d./*√(){} ]|\\?sqrt|\\frac)*")
_LABEL = re.compile(rf"{_NAME}[=≈:]")


def read_row(text: str, form: Row) -> TypedRow:
    if form.size > 1 and (points := _bracketed_points(text)) and len(points) == 1:
        return _row(points[0], form)
    return (form.size > 1 and _times_a_factor(text, form)) or _row([(text, None)], form)


def _times_a_factor(text: str, form: Row) -> TypedRow | None:
    """A row such as `(1, 1, -2)/√6` or `-2(1, 3)`."""
    parts = pieces(_LABEL.sub("", text, 1) if _LABEL.match(text) else text)
    rows = [place for place in range(1, len(parts), 2) if _HOLDS_SEVERAL.search(parts[place])]
    if len(rows) != 1 or form.words:
        return None
    before, after = "".join(parts[: rows[0]]).strip(" *"), "".join(parts[rows[0] + 1 :]).strip()
    before = before.removeprefix("±") if form.any_scale else before
    if not (_FACTOR.fullmatch(before) and _FACTOR.fullmatch(after) and after[:1] in ("", "/")):
        return None
    factor = before + "1" * (before in ("", "-"))
    return tuple(read_number(f"{factor}*({entry}){after}") for entry in _entries(parts[rows[0]], form.size))


def read_rows(text: str, count: int | None, form: Row | None) -> tuple[TypedRow, ...]:
    """Several points. Without a form they may have any number of coordinates."""
    points = _bracketed_points(text) if form is None or form.size > 1 else None
    while points and len(points) == 1 and (inner := inside(text)) is not None:
        deeper = _bracketed_points(inner)
        if not deeper and count == 1:
            break
        points, text = deeper, inner
    if points:
        return tuple(_row(point, form) for point in _few(points, count))
    if form is None and "," in text and ";" in text:
        raise UnreadableError(_USE_BRACKETS)
    if form is None or form.size == 1:
        apart = text if "," in text or ";" in text else text.replace(")(", "), (")
        lone = form or Row(1)
        entries = _entries(apart, count)
        return tuple(_row([(entry, None)], lone) for entry in as_labelled(entries, entries))
    lines = split_outside(text, _ROW_BREAK)
    if len(lines) == 1 and count != 1 and len(_entries(text, None)) != form.size:
        raise UnreadableError(_USE_BRACKETS)
    return tuple(_row([(line, None)], form) for line in _few(lines, count))


_Written: TypeAlias = list[tuple[str, str | None]]  # one point's equal sides, each with any divisor


def _bracketed_points(text: str) -> list[_Written] | None:
    """The points of a text such as `c1 = (3, 7)/2 = (1.5, 3.5), c2 = (6, 6)`, if it has that shape."""
    points: list[_Written] = []
    parts, gap, labels = pieces(text), "", []
    for place in range(1, len(parts), 2):
        gap += parts[place - 1]
        if not _HOLDS_SEVERAL.search(parts[place]):
            gap += parts[place]
            continue
        after = _AFTER_POINT.match(parts[place + 1])
        assert after
        parts[place + 1] = parts[place + 1][after.end() :]
        if not (points and _SAME_POINT.fullmatch(gap)):
            if len(gap) > 80 or not _NEXT_POINT.fullmatch(gap):
                return None
            points.append([])
            labels.append(gap)
        points[-1].append((parts[place], after["divisor"]))
        gap = ""
    return None if (gap + parts[-1]).strip(" ,;") else as_labelled(points, labels)


def _row(written: _Written, form: Row | None) -> TypedRow:
    sides = []
    for text, divisor in written:
        entries = _entries(text, form.size if form else None)
        entries = as_labelled(entries, entries, form.names if form else ())
        sides.append([f"({entry})/{divisor}" for entry in entries] if divisor else entries)
    if len({len(side) for side in sides}) > 1:
        raise UnreadableError(_("The two sides of “=” have different numbers of entries."))
    words = form.words if form and len(sides[0]) == form.size else {}
    if form and form.words and not words:
        raise UnreadableError(_("Give {count} entries for each point.", count=form.size))
    return tuple(
        names_of(tuple(words[place])).need(equal[-1].strip("\"'"))
        if place in words
        else read_number(" = ".join(equal))
        for place, equal in enumerate(zip(*sides, strict=True))
    )


def _entries(text: str, size: int | None) -> list[str]:
    """A row cut into its entries. The size that is expected tells a separator from a decimal comma."""
    while (inner := inside(text)) is not None:
        text = inner
    if len(entries := split_outside(text, _SEMICOLON)) > 1:
        return _few(entries, size)
    entries = _few(split_outside(text, _COMMA), size)
    if len(entries) == size:
        return entries
    spaced = _few(split_outside(_LABEL.sub("", text, 1), _SPACE), None)
    if len(spaced) == (size or len(spaced)) and all(map(_stands_alone, spaced)) and (size or "," not in text):
        return spaced
    tight = len(COMMA_IN_DIGITS.findall(text))
    if tight and (len(entries) - tight <= size < len(entries) if size else ", " in text):
        raise UnreadableError(TWO_READINGS)
    if not entries:
        raise UnreadableError(_("Something is missing after “{before}”.", before=excerpt(text or "(")))
    return entries


def _stands_alone(entry: str) -> bool:
    return entry[0] not in ",*/^=≈" and entry[-1] not in ",+-*/^=≈√" and entry.count(",") < 2


def _few(items: list[_Item], expected: int | None) -> list[_Item]:
    if len(items) > 2 * max(expected or 0, MAX_POINTS):
        raise UnreadableError(_("This has far more entries than the step asks for."))
    return items
