"""Sending each point to its nearest centre, in every legal way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from reference.document import MOST_COLUMNS, Block, Paragraph, Table
from reference.exact import Number, total
from reference.forms import Group, Groups, Partition
from reference.maths import Math
from reference.pairing import cheapest_pairing
from reference.rules import least, rounded_all
from reference.steps import Choice
from reference.text import _, all_braces


def grouped(names: Group, labels: Iterable[int], count: int) -> Groups:
    """The group of each label from 0, empty ones included."""
    groups: list[list[str]] = [[] for _label in range(count)]
    for name, label in zip(names, labels, strict=True):
        groups[label].append(name)
    return tuple(map(tuple, groups))


def first_nearest(names: Group, rows: Sequence[Sequence[Number]]) -> Groups:
    """The assignment that sends each tie to the first centre."""
    return grouped(names, (row.index(min(row)) for row in rows), len(rows[0]))


@dataclass
class Assignment(Choice[Groups]):
    """Group i of the value belongs to centre i. `rows` has each point's distances to the centres."""

    names: Group
    rows: tuple[tuple[Number, ...], ...]

    @property
    def count(self) -> int:
        return len(self.rows[0])

    @property
    def form(self) -> Partition:
        return Partition(self.names)

    @cached_property
    def nearest(self) -> dict[str, list[int]]:
        labels = range(self.count)
        return {name: least(labels, row) for name, row in zip(self.names, self.rows, strict=True)}

    def options(self) -> Iterator[Groups]:
        return (grouped(self.names, labels, self.count) for labels in product(*self.nearest.values()))

    def matching(self, answer: Groups) -> Iterator[Groups]:
        if not self.form.admits(answer) or len(answer) > self.count:
            return
        allowed = [set.intersection(*(set(self.nearest[name]) for name in group)) for group in answer]
        if not all(allowed):
            return
        barred = [[int(label not in labels) for label in range(self.count)] for labels in allowed]
        one_way = cheapest_pairing(barred)
        if any(row[label] for row, label in zip(barred, one_way, strict=True)):
            return
        yield self._labelled(answer, one_way)
        # Other labellings matter only where a centre is left with no points.
        if len(answer) < self.count:
            ways = zip(range(4096), product(*map(sorted, allowed)), strict=False)
            others = (way for _tried, way in ways if len(set(way)) == len(way) and list(way) != one_way)
            yield from (self._labelled(answer, way) for way in others)

    def carry(self, answer: Groups) -> Groups | None:
        """A partition into the right number of clusters; each goes to the centre that suits it best."""
        if not self.form.admits(answer) or len(answer) not in (self.count, sum(map(bool, self.value))):
            return None
        row = dict(zip(self.names, self.rows, strict=True))
        costs = [list(map(total, zip(*map(row.__getitem__, group), strict=True))) for group in answer]
        return self._labelled(answer, cheapest_pairing(costs))

    def _labelled(self, answer: Groups, labels: Sequence[int]) -> Groups:
        owned = dict(zip(labels, answer, strict=True))
        return tuple(owned.get(label, ()) for label in range(self.count))

    def distance_table(self, centres: Sequence[Math]) -> Iterator[Block]:
        """Each point's distances with the least marked, then any ties, then the clusters."""
        if self.count <= MOST_COLUMNS:
            rows = [[name, *rounded_all(row)] for name, row in zip(self.names, self.rows, strict=True)]
            marked = {(i, label + 1) for i, name in enumerate(self.names) for label in self.nearest[name]}
            yield Table([_("Distance to"), *centres], rows, marked)
        if tied := [name for name, labels in self.nearest.items() if len(labels) > 1]:
            yield Paragraph(
                _("There is a tie for {names}: any nearest centre is right.", names=", ".join(tied))
            )
        yield Paragraph(_("The clusters are {clusters}.", clusters=all_braces(self.value)))
