"""The search of K-medoids (PAM): what a set of medoids costs, and which swaps lower that most."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property

from reference.exact import Number, estimate, total
from reference.forms import Group, Groups, ordered
from reference.rules import least
from reference.space import Space


class Swaps:
    def __init__(self, space: Space) -> None:
        self.space = space
        self._best: dict[Group, list[Group]] = {}

    def distance(self, name: str, medoid: str) -> Number:
        return 0 if name == medoid else self.space.between(name, medoid)

    def rows(self, medoids: Group) -> tuple[tuple[Number, ...], ...]:
        """Each point's distances to the medoids."""
        return tuple(tuple([self.distance(name, medoid) for medoid in medoids]) for name in self.space.names)

    def to_nearest(self, medoids: Group) -> tuple[Number, ...]:
        return tuple(map(min, self.rows(medoids)))

    def to_own(self, medoids: Group, clusters: Groups) -> tuple[Number, ...]:
        own = {name: medoid for medoid, group in zip(medoids, clusters, strict=True) for name in group}
        return tuple(self.distance(name, own[name]) for name in self.space.names)

    def cost(self, medoids: Group) -> Number:
        return total(self.to_nearest(medoids))

    def swapped(self, medoids: Group, leaving: str, joining: str) -> Group:
        return ordered({*medoids, joining} - {leaving}, self.space.names)

    def best(self, medoids: Group) -> list[Group]:
        """The results of the swaps that lower the cost most. Empty where none lowers it."""
        if medoids not in self._best:
            rough = self._rough_costs(medoids)
            bar = min(rough.values(), default=0) + self._doubt
            finalists = [self.swapped(medoids, *swap) for swap, cost in rough.items() if not cost > bar]
            costs = list(map(self.cost, finalists))
            helps = finalists and min(costs) < self.cost(medoids)
            self._best[medoids] = least(finalists, costs) if helps else []
        return self._best[medoids]

    def helpful(self, medoids: Group) -> Iterator[Group]:
        """The results of the swaps that clearly lower the cost."""
        bar = estimate(self.cost(medoids))[0] - self._doubt
        return (
            self.swapped(medoids, *swap) for swap, cost in self._rough_costs(medoids).items() if cost < bar
        )

    def descents(self, medoids: Group) -> Iterator[Group]:
        """Every set that best swaps can lead to, this one first."""
        seen, stack = {medoids}, [medoids]
        while stack:
            yield (current := stack.pop())
            stack += reversed(new := [after for after in self.best(current) if after not in seen])
            seen.update(new)

    @cached_property
    def _estimates(self) -> dict[str, list[tuple[float, float]]]:
        names = self.space.names
        return {medoid: [estimate(self.distance(name, medoid)) for name in names] for medoid in names}

    @cached_property
    def _doubt(self) -> float:
        """Two rough costs that are further apart than this are in the same order as the exact ones."""
        worst = max(
            error + abs(near) * 1e-13 for column in self._estimates.values() for near, error in column
        )
        return 2 * len(self.space.names) * worst

    def _rough_costs(self, medoids: Group) -> dict[tuple[str, str], float]:
        """Floats only rule out the swaps that are clearly worse. Exact costs decide among the rest."""
        near = {name: [value for value, _error in column] for name, column in self._estimates.items()}
        costs = {}
        for leaving in medoids:
            others = [near[medoid] for medoid in medoids if medoid != leaving]
            rest = list(map(min, zip(*others, strict=True))) or [math.inf] * len(near)
            for joining in near:
                if joining not in medoids:
                    costs[leaving, joining] = sum(
                        [a if a < b else b for a, b in zip(rest, near[joining], strict=True)]
                    )
        return costs
