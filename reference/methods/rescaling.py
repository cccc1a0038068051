"""Ways to put features on another scale: x′ = (x − shift) / spread, or x′ = factor × x."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import ClassVar

from reference import mistakes
from reference.document import Block, Formula, Paragraph
from reference.exact import Number, divide, mean, sqrt, square, total
from reference.forms import NUMBER, SHARE, Point, Scalar
from reference.maths import Frac, Math, Power, Root, Sub, added, equation, minus, seq, times, vector
from reference.mistakes import Mistake, Slip
from reference.text import Message, _

OTHER_SCALING = Mistake("other-scaling", _("Another scaling used"))
NOT_SHIFTED = Mistake("not-shifted", _("Divided without subtracting first"))


class Scale:
    title: ClassVar[Message]
    formula: ClassVar[Math]
    entry: ClassVar[Scalar] = NUMBER

    def apply(self, point: Point) -> Point:
        raise NotImplementedError

    def put_in(self, point: Point) -> list[Math]:
        """The calculation of each scaled coordinate."""
        raise NotImplementedError

    def task(self) -> Message:
        return _("Then apply {scaling} to each feature, and do the same again.", scaling=self.title)

    def conventions(self) -> Iterator[Message]:
        yield from ()

    def preparation(self) -> Iterator[Block]:
        """The working that serves all the points."""
        yield from ()

    def slips(self, point: Point) -> Iterator[Slip]:
        raise NotImplementedError


class Factors(Scale):
    formula = seq("k", "×", "x")

    def __init__(self, factors: Point) -> None:
        self.factors = factors

    def apply(self, point: Point) -> Point:
        return tuple(k * x for k, x in zip(self.factors, point, strict=True))

    def put_in(self, point: Point) -> list[Math]:
        return list(map(times, self.factors, point))

    def task(self) -> Message:
        return _(
            "Then multiply the features by {factors}, in order, and do the same again.",
            factors=vector(self.factors),
        )

    def slips(self, point: Point) -> Iterator[Slip]:
        hint = _("That divides by the factor. Multiply by it.")
        yield Slip(OTHER_SCALING, _scaled(point, [0] * len(point), self.factors), hint)


def _scaled(point: Point, shifts: Sequence[Number], spreads: Sequence[Number]) -> Point:
    each = zip(point, shifts, spreads, strict=True)
    return tuple(divide(x - shift, spread) if spread else 0 for x, shift, spread in each)


class Fitted(Scale):
    """A scale whose shift and spread come from the data. A constant feature becomes 0."""

    shifts: list[Number]
    spreads: list[Number]

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = points
        self.columns: list[Point] = list(zip(*points, strict=True))

    def apply(self, point: Point) -> Point:
        return _scaled(point, self.shifts, self.spreads)

    def put_in(self, point: Point) -> list[Math]:
        each = zip(point, self.shifts, self.spreads, strict=True)
        return [Frac(minus(x, shift), spread) if spread else 0 for x, shift, spread in each]

    def conventions(self) -> Iterator[Message]:
        yield _(
            "Scale each feature alone, over all the points: {formula}.", formula=equation("x′", self.formula)
        )
        if not all(self.spreads):
            yield _("A feature that has the same value at every point becomes 0.")

    def preparation(self) -> Iterator[Block]:
        for place in range(len(self.columns)):
            yield Paragraph(_("Feature {number}:", number=place + 1))
            yield from map(Formula, self.statistics(place))

    def statistics(self, place: int) -> Iterator[Math]:
        raise NotImplementedError

    @cached_property
    def rivals(self) -> list[Fitted]:
        return [other(self.points) for other in FITTED.values() if other is not type(self)]

    def slips(self, point: Point) -> Iterator[Slip]:
        for other in self.rivals:
            hint = _(
                "That is what {other} gives. This question uses {own}.", other=other.title, own=self.title
            )
            yield Slip(OTHER_SCALING, other.apply(point), hint)
        hint = _("Subtract before you divide: {formula}.", formula=equation("x′", self.formula))
        yield Slip(NOT_SHIFTED, _scaled(point, [0] * len(point), self.spreads), hint)


class MinMax(Fitted):
    title, entry = _("min-max scaling"), SHARE
    formula = Frac(seq("x", "−", "min"), seq("max", "−", "min"))

    def __init__(self, points: Sequence[Point]) -> None:
        super().__init__(points)
        self.shifts = list(map(min, self.columns))
        self.spreads = [max(column) - min(column) for column in self.columns]

    def statistics(self, place: int) -> Iterator[Math]:
        low, high = self.shifts[place], max(self.columns[place])
        yield equation("min", low)
        yield equation(seq("max", "−", "min"), minus(high, low), self.spreads[place])


class ZScore(Fitted):
    title = _("z-score scaling (dividing the variance by n)")
    formula = Frac(seq("x", "−", "μ"), "σ")
    divisor: ClassVar[Math] = "n"
    lost: ClassVar[int] = 0  # degrees of freedom

    def __init__(self, points: Sequence[Point]) -> None:
        super().__init__(points)
        self.count = len(points) - self.lost
        self.shifts = list(map(mean, self.columns))
        self.variances = [
            divide(total(self._squares(place)), self.count) for place in range(len(self.columns))
        ]
        self.spreads = list(map(sqrt, self.variances))

    def _squares(self, place: int) -> list[Number]:
        return [square(x - self.shifts[place]) for x in self.columns[place]]

    def conventions(self) -> Iterator[Message]:
        yield from super().conventions()
        deviation = Root(Frac(seq("Σ", Power(seq(Sub("x", "i"), "−", "μ"), 2)), self.divisor))
        yield _(
            "μ is the feature's mean, and {formula}. Do not round either.", formula=equation("σ", deviation)
        )

    def statistics(self, place: int) -> Iterator[Math]:
        yield equation("μ", Frac(added(self.columns[place]), len(self.points)), self.shifts[place])
        yield equation("σ", Root(Frac(added(self._squares(place)), self.count)), self.spreads[place])

    def slips(self, point: Point) -> Iterator[Slip]:
        hint = _("That divides by the variance. Divide by its square root, the standard deviation.")
        yield Slip(mistakes.NO_ROOT, _scaled(point, self.shifts, self.variances), hint)
        yield from super().slips(point)


class SampleZScore(ZScore):
    title = _("z-score scaling (dividing the variance by n − 1)")
    divisor, lost = seq("n", "−", 1), 1


FITTED: dict[str, type[Fitted]] = {"min-max": MinMax, "z-score": ZScore, "z-score-sample": SampleZScore}
