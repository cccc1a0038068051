"""The silhouette of a point, and of a whole clustering."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from reference import mistakes
from reference.document import Block, Formula, Paragraph
from reference.exact import Number, divide, mean, ratio, total
from reference.forms import Group, Scalar
from reference.maths import Frac, Math, added, call, equation, minus, seq
from reference.methods.agreement import UNWEIGHTED
from reference.mistakes import Slip
from reference.space import Space
from reference.steps import Rule
from reference.text import Message, _

FORMULA = equation("s", Frac(seq("b", "−", "a"), call("max", "a", "b")))
_FORM = Scalar(-1, 1)


def _score(a: Number, b: Number) -> Number | None:
    return ratio(b - a, max(a, b))


@dataclass
class Silhouette(Rule[Number | None]):
    space: Space
    clusters: Mapping[str, Group]
    name: str
    form = _FORM

    def _distances(self, group: Group) -> list[Number]:
        return [self.space.between(self.name, other) for other in group if other != self.name]

    @cached_property
    def own(self) -> list[Number]:
        return self._distances(next(group for group in self.clusters.values() if self.name in group))

    @cached_property
    def others(self) -> dict[str, list[Number]]:
        return {
            label: self._distances(group) for label, group in self.clusters.items() if self.name not in group
        }

    @cached_property
    def b(self) -> Number:
        return min(map(mean, self.others.values()))

    def solve(self) -> Number | None:
        if not self.own:
            return 0
        return _score(mean(self.own), self.b) if self.others else None

    def prompt(self) -> Message:
        return _("The silhouette of {name}", name=self.name)

    def hint(self) -> Message:
        return _(
            "Find the mean distance from {name} to the rest of its own cluster, and "
            "then to each other cluster.",
            name=self.name,
        )

    def formula(self) -> Math:
        return FORMULA

    def working(self) -> Iterator[Block]:
        if not self.own:
            yield Paragraph(_("{name} is alone in its cluster, so its silhouette is 0.", name=self.name))
            return
        if not self.others:
            yield Paragraph(_("There is no other cluster, so the silhouette is undefined."))
            return
        a, means = mean(self.own), [Frac(added(far), len(far)) for far in self.others.values()]
        yield Formula(equation("a", Frac(added(self.own), len(self.own)), a))
        yield Formula(equation("b", call("min", *means) if len(means) > 1 else means[0], self.b))
        yield Formula(equation(call("s", self.name), Frac(minus(self.b, a), max(a, self.b)), self.value))

    def slips(self) -> Iterator[Slip]:
        if not (self.own and self.others):
            return
        a, outside = mean(self.own), [distance for far in self.others.values() for distance in far]
        hint = _(
            "In a, divide by the number of the other points in the cluster. {name} itself is not counted.",
            name=self.name,
        )
        yield Slip(mistakes.COUNTED_SELF, _score(divide(total(self.own), len(self.own) + 1), self.b), hint)
        hint = _("b is the mean distance to the points of one cluster: the one for which that mean is least.")
        yield from (Slip(mistakes.OTHER_LINKAGE, _score(a, b), hint) for b in (min(outside), mean(outside)))
        for rival, hint in self.space.rivals():
            yield Slip(mistakes.OTHER_MEASURE, Silhouette(rival, self.clusters, self.name).solve(), hint)


@dataclass
class MeanSilhouette(Rule[Number | None]):
    names: Group
    clusters: Mapping[str, Group]
    each: tuple[Number | None, ...]
    form = _FORM

    @cached_property
    def known(self) -> dict[str, Number]:
        return {name: s for name, s in zip(self.names, self.each, strict=True) if s is not None}

    def solve(self) -> Number | None:
        return mean(list(self.known.values())) if len(self.known) == len(self.names) else None

    def prompt(self) -> Message:
        return _("The mean silhouette of all the points")

    def hint(self) -> Message:
        return _("Find the silhouette of every point, and average over the points.")

    def working(self) -> Iterator[Block]:
        if self.value is None:
            yield Paragraph(_("A point's silhouette is undefined, and so is the mean."))
        else:
            yield Formula(equation("s", Frac(added(self.known.values()), len(self.names)), self.value))

    def slips(self) -> Iterator[Slip]:
        if self.value is not None:
            hint = _("That is the sum of the silhouettes. Divide it by the number of points.")
            yield Slip(mistakes.SUM_NOT_MEAN, total(self.known.values()), hint)
            hint = _("That gives every cluster the same weight. A larger cluster counts for more.")
            means = [mean([self.known[name] for name in group]) for group in self.clusters.values()]
            yield Slip(UNWEIGHTED, mean(means), hint)
