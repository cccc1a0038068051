"""Formulas as small trees, which each renderer writes in its own notation.

A `str` in a formula is a sign, a symbol or a name, and always stays text. A number is written
exactly, and None as "undefined".
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from reference.exact import Number
from reference.text import Message

MOST_TERMS = 16


@dataclass(frozen=True)
class Seq:
    parts: tuple[Math, ...]


@dataclass(frozen=True)
class Frac:
    top: Math
    bottom: Math


@dataclass(frozen=True)
class Root:
    body: Math
    index: int = 2


@dataclass(frozen=True)
class Power:
    """Renderers see a base that has the brackets it needs."""

    base: Math
    exponent: Math


@dataclass(frozen=True)
class Sub:
    base: Math
    below: Math


@dataclass(frozen=True)
class Fence:
    body: Math
    left: str = "("
    right: str = ")"


@dataclass(frozen=True)
class Operand:
    """A number inside a calculation, in brackets if it is negative or a sum."""

    number: Number


@dataclass(frozen=True)
class Rounded:
    """A number as a decimal, to the exercise's places or figures."""

    number: Number | None


@dataclass(frozen=True)
class Equation:
    """Sides joined by "=", with repeats dropped. A last side that is a number gains its decimal."""

    sides: tuple[Math, ...]


Math: TypeAlias = (
    "str | Number | Message | Seq | Frac | Root | Power | Sub | Fence | Operand | Rounded | Equation | None"
)


def seq(*parts: Math) -> Seq:
    return Seq(parts)


def equation(*sides: Math) -> Equation:
    return Equation(sides)


def joined(sign: str, items: Iterable[Math]) -> Seq:
    """Items with a sign between them. A long run is cut short in the middle."""
    listed = list(items)
    if len(listed) > MOST_TERMS:
        listed[3:-1] = ["⋯"]
    return Seq(tuple(part for item in listed for part in (sign, item))[1:])


def added(numbers: Iterable[Number]) -> Seq:
    return joined("+", map(Operand, numbers))


def minus(x: Number, y: Number) -> Seq:
    return seq(x, "−", Operand(y))


def times(x: Number, y: Number) -> Seq:
    return seq(Operand(x), "×", Operand(y))


def bars(body: Math) -> Fence:
    return Fence(body, "|", "|")


def call(function: Math, *arguments: Math) -> Seq:
    return seq(function, Fence(joined(",", arguments)))


def vector(entries: Sequence[Math]) -> Math:
    """A point or row in full; in one dimension, the lone number."""
    if len(entries) == 1:
        return entries[0]
    return Fence(Seq(tuple(part for entry in entries for part in (",", entry))[1:]))
