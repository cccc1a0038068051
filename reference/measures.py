"""Distances and similarities between two points, each with its formula, working and slips."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import ClassVar

from reference import mistakes
from reference.exact import (
    NoValueError,
    Number,
    Rational,
    Real,
    divide,
    mean,
    power,
    quotient,
    ratio,
    sqrt,
    square,
    total,
)
from reference.forms import NOT_NEGATIVE, NUMBER, Point, Scalar
from reference.given import Entry
from reference.maths import Fence, Frac, Math, Power, Root, Sub, added, bars, call, joined, minus, seq, times
from reference.mistakes import Slip
from reference.text import Message, _

_GAP = seq(Sub("x", "i"), "−", Sub("y", "i"))


def squared_distance(p: Point, q: Point) -> Number:
    """Σ (pᵢ − qᵢ)². The hottest loop of all, so rationals stay in integers until the end."""
    top, bottom = 0, 1
    for x, y in zip(p, q, strict=True):
        if type(x) is int and type(y) is int:
            top += (x - y) * (x - y) * bottom
            continue
        if isinstance(x, Real) or isinstance(y, Real):
            return total(square(x - y) for x, y in zip(p, q, strict=True))
        (a, b), (c, d) = x.as_integer_ratio(), y.as_integer_ratio()
        gap, below = (a * d - c * b) ** 2, (b * d) ** 2
        top, bottom = (top + gap, bottom) if below == bottom else (top * below + gap * bottom, bottom * below)
    return quotient(top, bottom)


def dot(p: Point, q: Point) -> Number:
    return total(x * y for x, y in zip(p, q, strict=True))


def norm(p: Point) -> Number:
    return sqrt(dot(p, p))


def gaps(p: Point, q: Point) -> list[Number]:
    return [x - y for x, y in zip(p, q, strict=True)]


def vector_sum(points: Sequence[Point]) -> Point:
    return tuple(map(total, zip(*points, strict=True)))


def centroid(points: Sequence[Point]) -> Point:
    return tuple(map(mean, zip(*points, strict=True)))


class Measure:
    name: str
    title: Message
    formula: Math
    form: ClassVar[Scalar] = NOT_NEGATIVE
    metric: ClassVar[bool] = True  # it obeys the triangle inequality

    def between(self, p: Point, q: Point) -> Number | None:
        """The measure, or None where it is undefined."""
        raise NotImplementedError

    def distance(self, p: Point, q: Point) -> Number:
        """The measure, for an algorithm that cannot go on without one."""
        value = self.between(p, q)
        if value is None:
            raise NoValueError("the cosine distance to a zero vector is undefined")
        return value

    def worked(self, p: Point, q: Point) -> list[Math]:
        """The sides of the calculation, from the numbers put in up to, but not including, the result."""
        raise NotImplementedError

    def rivals(self) -> list[Measure]:
        """The measures that a student may use by mistake."""
        return [other for other in (EUCLIDEAN, MANHATTAN, CHEBYSHEV, SQUARED) if other.name != self.name]

    def instead(self, other: Measure) -> Message:
        return _(
            "That is what the {other} gives. This question uses the {own}.", other=other.title, own=self.title
        )

    def slips(self, p: Point, q: Point) -> Iterator[Slip]:
        """The same slips in the same order for any points; a value is None where one cannot happen."""
        for other in self.rivals():
            yield Slip(mistakes.OTHER_MEASURE, other.between(p, q), self.instead(other))


def _no_abs(value: Number | None) -> Slip:
    hint = _("The differences kept their signs. Take the absolute value of each one first.")
    return Slip(mistakes.NO_ABS, value, hint)


class SquaredEuclidean(Measure):
    name, title, metric = "squared-euclidean", _("squared Euclidean distance"), False
    formula: Math = seq("Σ", Power(_GAP, 2))

    def between(self, p: Point, q: Point) -> Number:
        return squared_distance(p, q)

    def worked(self, p: Point, q: Point) -> list[Math]:
        squares = (Power(Fence(minus(x, y)), 2) for x, y in zip(p, q, strict=True))
        return [joined("+", squares), added(map(square, gaps(p, q)))]


class Euclidean(Measure):
    name, title = "euclidean", _("Euclidean distance")
    formula = Root(SquaredEuclidean.formula)

    def between(self, p: Point, q: Point) -> Number:
        return sqrt(squared_distance(p, q))

    def worked(self, p: Point, q: Point) -> list[Math]:
        if len(p) == 1:
            return MANHATTAN.worked(p, q)
        return [Root(side) for side in (*SQUARED.worked(p, q), squared_distance(p, q))]

    def slips(self, p: Point, q: Point) -> Iterator[Slip]:
        hint = _("That is the sum of the squares. Take its square root.")
        yield Slip(mistakes.NO_ROOT, squared_distance(p, q), hint)
        yield from super().slips(p, q)
        hint = _("The differences were added under the root as they are. Square each one first.")
        yield Slip(mistakes.NOT_SQUARED, sqrt(MANHATTAN.between(p, q)), hint)


class Manhattan(Measure):
    name, title, formula = "manhattan", _("Manhattan distance"), seq("Σ", bars(_GAP))

    def between(self, p: Point, q: Point) -> Number:
        return total(map(abs, gaps(p, q)))

    def worked(self, p: Point, q: Point) -> list[Math]:
        return [joined("+", map(bars, map(minus, p, q))), added(map(abs, gaps(p, q)))]

    def slips(self, p: Point, q: Point) -> Iterator[Slip]:
        yield from map(_no_abs, (total(gaps(p, q)), total(gaps(q, p))))
        yield from super().slips(p, q)


class Chebyshev(Measure):
    name, title, formula = "chebyshev", _("Chebyshev distance"), seq("max", bars(_GAP))

    def between(self, p: Point, q: Point) -> Number:
        return max(map(abs, gaps(p, q)))

    def worked(self, p: Point, q: Point) -> list[Math]:
        return [call("max", *map(bars, map(minus, p, q))), call("max", *map(abs, gaps(p, q)))]

    def slips(self, p: Point, q: Point) -> Iterator[Slip]:
        yield from map(_no_abs, (max(gaps(p, q)), max(gaps(q, p))))
        yield from super().slips(p, q)


class Minkowski(Measure):
    def __init__(self, name: str, order: Rational) -> None:
        self.name, self.order = name, order
        self.title = _("Minkowski distance with p = {p}", p=order)
        self.formula = self._root(seq("Σ", Power(bars(_GAP), order)))

    def _root(self, body: Math) -> Math:
        if self.order.denominator == 1 and self.order > 1:
            return Root(body, int(self.order))
        return Power(body, divide(1, self.order))

    def _powers(self, p: Point, q: Point) -> list[Number]:
        return [power(abs(gap), self.order) for gap in gaps(p, q)]

    def between(self, p: Point, q: Point) -> Number:
        return power(total(self._powers(p, q)), 1 / Fraction(self.order))

    def worked(self, p: Point, q: Point) -> list[Math]:
        put_in = joined("+", (Power(bars(minus(x, y)), self.order) for x, y in zip(p, q, strict=True)))
        return [self._root(side) for side in (put_in, added(self._powers(p, q)), total(self._powers(p, q)))]

    def slips(self, p: Point, q: Point) -> Iterator[Slip]:
        powers, undo = total(self._powers(p, q)), 1 / Fraction(self.order)
        hint = _("That is the sum of the powers. Raise it to the power {undo}.", undo=Frac(1, self.order))
        yield Slip(mistakes.NO_ROOT, powers, hint)
        if self.order.numerator % 2 and self.order.denominator % 2:
            for signed in gaps(p, q), gaps(q, p):
                yield _no_abs(power(total(power(gap, self.order) for gap in signed), undo))
        yield from super().slips(p, q)
        hint = _("That is the square root of the sum. Here p = {p}, so the root changes too.", p=self.order)
        yield Slip(WRONG_ROOT, sqrt(powers), hint)


class Hamming(Measure):
    name, title = "hamming", _("Hamming distance")
    formula = seq("Σ", Fence(seq(Sub("x", "i"), "≠", Sub("y", "i")), "[", "]"))
    form = Scalar(low=0, whole=True)

    def between(self, p: Point, q: Point) -> int:
        return sum(x != y for x, y in zip(p, q, strict=True))

    def worked(self, p: Point, q: Point) -> list[Math]:
        return [added(int(x != y) for x, y in zip(p, q, strict=True))]

    def slips(self, p: Point, q: Point) -> Iterator[Slip]:
        differing = self.between(p, q)
        hint = _("That counts the positions that agree. Count those that differ.")
        yield Slip(mistakes.OTHER_MEASURE, len(p) - differing, hint)
        yield from super().slips(p, q)
        hint = _("That is the share of the positions that differ. Give their number.")
        yield Slip(mistakes.MEAN_NOT_SUM, quotient(differing, len(p)), hint)


class Dot(Measure):
    name, title, metric, form = "dot", _("dot product"), False, NUMBER
    formula = seq("Σ", Sub("x", "i"), Sub("y", "i"))

    def between(self, p: Point, q: Point) -> Number:
        return dot(p, q)

    def worked(self, p: Point, q: Point) -> list[Math]:
        return [joined("+", map(times, p, q)), added(x * y for x, y in zip(p, q, strict=True))]

    def rivals(self) -> list[Measure]:
        return [COSINE]


class Cosine(Measure):
    name, title, metric, form = "cosine", _("cosine similarity"), False, Scalar(low=-1, high=1)
    formula: Math = Frac(seq("x", "·", "y"), seq(Fence("x", "‖", "‖"), Fence("y", "‖", "‖")))

    def from_cosine(self, cosine: Number | None) -> Number | None:
        return cosine

    def around(self, cosine: Math) -> Math:
        return cosine

    def between(self, p: Point, q: Point) -> Number | None:
        return self.from_cosine(ratio(dot(p, q), sqrt(dot(p, p) * dot(q, q))))

    def worked(self, p: Point, q: Point) -> list[Math]:
        return [self.around(Frac(dot(p, q), seq(Root(dot(p, p)), "×", Root(dot(q, q)))))]

    def rivals(self) -> list[Measure]:
        return [COSINE_DISTANCE, DOT]

    def slips(self, p: Point, q: Point) -> Iterator[Slip]:
        hint = _("The lengths in the denominator lack their square roots.")
        yield Slip(mistakes.NO_ROOT, self.from_cosine(ratio(dot(p, q), dot(p, p) * dot(q, q))), hint)
        yield from super().slips(p, q)
        hint = _("The two lengths were added. Multiply them.")
        yield Slip(NORMS_ADDED, self.from_cosine(ratio(dot(p, q), norm(p) + norm(q))), hint)


class CosineDistance(Cosine):
    name, title, form = "cosine-distance", _("cosine distance"), Scalar(low=0, high=2)
    formula = seq(1, "−", Cosine.formula)

    def from_cosine(self, cosine: Number | None) -> Number | None:
        return None if cosine is None else 1 - cosine

    def around(self, cosine: Math) -> Math:
        return seq(1, "−", cosine)

    def rivals(self) -> list[Measure]:
        return [COSINE, EUCLIDEAN]


WRONG_ROOT = mistakes.Mistake("wrong-root", _("A square root taken for another root"))
NORMS_ADDED = mistakes.Mistake("norms-added", _("Lengths added, not multiplied"))

EUCLIDEAN, SQUARED, MANHATTAN, CHEBYSHEV = Euclidean(), SquaredEuclidean(), Manhattan(), Chebyshev()
HAMMING, DOT, COSINE, COSINE_DISTANCE = Hamming(), Dot(), Cosine(), CosineDistance()
_DISTANCES = {m.name: m for m in (EUCLIDEAN, SQUARED, MANHATTAN, CHEBYSHEV, COSINE_DISTANCE, HAMMING)}
_ALL = _DISTANCES | {m.name: m for m in (COSINE, DOT)}
_MAX_ORDER = 100


def read_measure(entry: Entry, similarities: bool = False) -> Measure:
    known = _ALL if similarities else _DISTANCES
    name = entry.text().strip().lower()
    if not (found := re.fullmatch(r"minkowski-(\d{1,6}(?:\.\d{1,6}|/[1-9]\d{0,5})?)", name)):
        if name not in known:
            entry.unknown("measure", entry.text(), [*known, "minkowski-3"])
        return known[name]
    order = Fraction(found[1])
    if not 1 <= order <= _MAX_ORDER:
        entry.fail(f"the P of minkowski-P runs from 1 to {_MAX_ORDER}")
    return Minkowski(name, quotient(order.numerator, order.denominator))
