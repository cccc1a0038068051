"""The layout of a dendrogram, which its drawing and its text form share."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from checker.render.figures.axes import Axis, near, round_step
from reference.exact import Number
from reference.figures import Dendrogram
from reference.forms import Group


class Join(NamedTuple):
    """A merge. Its parts have their leaves in drawing order."""

    first: Group
    second: Group
    height: Number
    kept: bool  # by the cut; all are, where there is none


@dataclass(frozen=True)
class Tree:
    order: Group  # the leaves, so that no branches cross
    joins: list[Join]
    clusters: list[Group]  # at the cut, if there is one
    cut: Number | None  # only where a line at that height does part the kept merges from the rest
    axis: Axis
    similarity: bool

    def rise(self, height: Number) -> float:
        """Steps of the axis from the leaves to a height."""
        steps = self.axis.steps_to(height)
        return self.axis.count - steps if self.similarity else steps


def lay_out(figure: Dendrogram) -> Tree:
    past = [_is_past(height, figure) for _a, _b, height in figure.merges]
    kept = figure.kept if figure.kept is not None else [*past, True].index(True)
    place = {leaf: i for i, leaf in enumerate(figure.leaves)}
    owner: dict[str, Group] = {leaf: (leaf,) for leaf in figure.leaves}
    clusters, joins = list(owner.values()), []
    for number, (a, b, height) in enumerate(figure.merges):
        first, second = sorted((owner[a[0]], owner[b[0]]), key=lambda part: place[part[0]])
        joins.append(Join(first, second, height, number < kept))
        owner |= dict.fromkeys(first + second, first + second)
        if number < kept:
            clusters = list(dict.fromkeys(owner.values()))
    order = tuple(leaf for part in dict.fromkeys(owner.values()) for leaf in part)
    is_cut = figure.cut is not None or figure.kept is not None
    cut = figure.cut if past == [not join.kept for join in joins] else None
    return Tree(order, joins, clusters if is_cut else [], cut, _axis(figure, cut), figure.similarity)


def _is_past(height: Number, figure: Dendrogram) -> bool:
    if figure.cut is None:
        return False
    return height < figure.cut if figure.similarity else height > figure.cut


def _axis(figure: Dendrogram, cut: Number | None) -> Axis:
    """From 0; or for similarities down from 1, or from a step over the largest if that is more than 1."""
    heights = [near(height) for _a, _b, height in figure.merges] + ([] if cut is None else [near(cut)])
    heights.append(Fraction(int(figure.similarity)))
    step = round_step(heights, 8)
    if not figure.similarity:
        return Axis.over(heights if any(heights) else [*heights, step], step)
    if max(heights) > 1:
        heights.append(max(heights) + step)
    return Axis.over([*heights, max(heights) - step], step)
