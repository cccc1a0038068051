"""Puts messages into a language and numbers into digits, once, for every renderer.

A formula comes out as `str`, `Words`, `Seq`, `Frac`, `Root`, `Power`, `Sub` and `Fence` alone.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from string import Formatter
from typing import Any, Literal

from checker.language import translate
from checker.render.numerals import MINUS, decimal, ending, exact, is_sum, simplest
from checker.tolerance import Tolerance
from reference.exact import Inexact, Number, Real, round_to
from reference.maths import Equation, Fence, Frac, Math, Operand, Power, Root, Rounded, Seq, Sub, seq
from reference.text import Message, _

RELATIONS = frozenset("=≈≠<>≤≥∈→")
SIGNS = RELATIONS | {"+", MINUS, "×", "·", "∪", "∩", "∘", "∧", "∨", "⋯"}
_NUMBER = re.compile(rf"{MINUS}?[0-9]+(\.[0-9]+)?")
_LONGEST_EXACT, _LONGEST_PART = 36, 6  # characters
_EXTRA_PLACES = 2
UNDEFINED = _("undefined")


class Words(str):
    """Ordinary words inside a formula."""

    __slots__ = ()


def role(text: str) -> Literal["words", "number", "sign", "letter", "name"]:
    """How a piece of a formula is typeset."""
    if isinstance(text, Words):
        return "words"
    if _NUMBER.fullmatch(text):
        return "number"
    if text in SIGNS or text in (",", ";", "Σ", "/"):
        return "sign"
    return "letter" if len(text) == 1 and text.isalpha() and text < "\u0400" else "name"


@cache
def _template(template: str, lang: str) -> list[tuple[str, str | None]]:
    return [(text, name) for text, name, _spec, _how in Formatter().parse(translate(template, lang))]


def _leaves(math: Math) -> list[str]:
    if isinstance(math, str | int):
        return [str(math)]
    parts = math.parts if isinstance(math, Seq) else vars(math).values()
    return [leaf for part in parts for leaf in _leaves(part)]


def _reads_well(form: Math) -> bool:
    """A long exact form teaches nothing, so its decimal is shown instead."""
    sizes = list(map(len, _leaves(form)))
    return isinstance(form, str) or (sum(sizes) <= _LONGEST_EXACT and max(sizes) <= _LONGEST_PART)


@dataclass
class Wording:
    lang: str = "en"
    tolerance: Tolerance = field(default_factory=Tolerance)
    _inexact: bool = False  # whether the formula in hand has had a number rounded

    def inline(self, text: str | Message) -> list[str | Seq]:
        """A sentence as its plain text and its formulas, each of which is a `Seq`."""
        if isinstance(text, str):
            return [text]
        parts: list[str | Seq] = []
        for literal, name in _template(text.template, self.lang):
            parts.append(literal)
            value: Any = "" if name is None else text.values[name]
            if isinstance(value, str | Message):
                parts += self.inline(value)
            elif isinstance(math := self.math(value), str):
                parts.append(math)
            else:
                parts.append(math if isinstance(math, Seq) else seq(math))
        return [part for part in parts if part != ""]

    def cell(self, math: Math) -> list[str | Seq]:
        """A table's cell, in the shape that `inline` gives."""
        lowered = math if isinstance(math, str | Message) else self.math(math)
        return self.inline(lowered) if isinstance(lowered, str | Message) else [seq(lowered)]

    def rounded(self, x: Number | None) -> str:
        """As the exercise rounds it; a number that needs no rounding gets no trailing zeros."""
        if x is None:
            return Words(translate(UNDEFINED.template, self.lang))
        places = self.tolerance.places(x)
        is_exact = round_to(x, places) == x
        self._inexact |= not is_exact
        return decimal(x, places, trim=is_exact)

    def math(self, math: Math) -> Math:
        match math:
            case str():
                return math
            case int() | Fraction() | Real():
                return self._number(math)
            case None:
                return self.rounded(None)
            case Rounded(number):
                return self.rounded(number)
            case Seq(parts):
                lowered = map(self.math, parts)
                return Seq(
                    tuple(p for part in lowered for p in (part.parts if isinstance(part, Seq) else [part]))
                )
            case Frac(top, bottom):
                return Frac(self.math(top), self.math(bottom))
            case Root(body, index):
                return Root(self.math(body), index)
            case Power(base, exponent):
                base = self.math(base)
                bare = isinstance(base, str | Fence | Sub) and not is_sum(base)
                return Power(base if bare or _is_call(base) else Fence(base), self.math(exponent))
            case Sub(base, below):
                return Sub(self.math(base), self.math(below))
            case Fence(body, left, right):
                return Fence(self.math(body), left, right)
            case Operand(number):
                return Fence(written) if is_sum(written := self._number(number)) else written
            case Equation(sides):
                return self._equation(sides)
        return self.math(Seq(tuple(Words(p) if isinstance(p, str) else p for p in self.inline(math))))

    def _number(self, x: Number) -> Math:
        if isinstance(x, int):
            return str(x).replace("-", MINUS)
        form = None if isinstance(x, Inexact) else exact(x)
        if form is not None and _reads_well(form):
            return form
        places = self.tolerance.places(x) + _EXTRA_PLACES
        self._inexact |= round_to(x, places) != x
        return decimal(x, places, trim=True)

    def _equation(self, sides: tuple[Math, ...]) -> Math:
        before, parts = self._inexact, list[Math]()
        for side in (*sides, *_decimal_of(sides[-1])):
            self._inexact = False
            if (lowered := self.math(side)) not in parts[1::2]:
                parts += ["≈" if self._inexact else "=", lowered]
        self._inexact = before
        return self.math(Seq(tuple(parts[1:]))) if len(parts) > 2 else parts[1]


def _is_call(math: Math) -> bool:
    return (
        isinstance(math, Seq)
        and len(math.parts) == 2
        and isinstance(math.parts[1], Fence)
        and not is_sum(math)
    )


def _decimal_of(last: Math) -> list[Math]:
    """The rounded side that follows a last side which is a number, or a point, with no short decimal."""
    is_point = isinstance(last, Fence) and last.left == "(" and isinstance(last.body, Seq)
    entries = (
        last.body.parts if isinstance(last, Fence) and isinstance(last.body, Seq) and is_point else [last]
    )
    numbers = [entry for entry in entries[::2] if isinstance(entry, int | Fraction | Real)]
    if any(sign != "," for sign in entries[1::2]) or all(ending(simplest(x)) for x in numbers):
        return []
    rounded = [Rounded(e) if isinstance(e, int | Fraction | Real) else e for e in entries]
    return [Fence(Seq(tuple(rounded))) if is_point else rounded[0]]
