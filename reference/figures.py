"""What a figure shows. Renderers decide how it looks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from reference.exact import Number
from reference.forms import Group, Point
from reference.text import Message


@dataclass(frozen=True)
class Plot:
    """Named points on a grid, or on a line in one dimension. At most two features."""

    caption: Message
    points: Mapping[str, Point]
    groups: Sequence[Group] = ()  # each gets a marker shape and colour; other points stay plain
    legend: Sequence[str | Message] = ()  # what each group is called, if anything
    centres: Mapping[str, Point] = field(default_factory=dict)  # crosses, by label
    arrows: Sequence[tuple[Point, Point]] = ()
    links: Sequence[tuple[str, str]] = ()  # lines between named points
    outlines: Sequence[Sequence[tuple[float, float]]] = ()  # closed curves, such as a neighbourhood
    boxes: Sequence[tuple[Point, Point]] = ()  # shaded, from the lowest corner to the highest
    lattice: tuple[Point, Point] | None = None  # origin and cell size, in place of the usual grid lines


@dataclass(frozen=True)
class Dendrogram:
    caption: Message
    leaves: Sequence[str]
    merges: Sequence[tuple[Group, Group, Number]]  # two parts and a height; parts come before their union
    cut: Number | None = None  # the height of the cut line
    kept: int | None = None  # how many merges the cut keeps; with falling heights no line may show that
    similarity: bool = False  # the largest value is at the leaves


@dataclass(frozen=True)
class Network:
    """Objects that have no coordinates, set on a circle, with labelled edges."""

    caption: Message
    nodes: Sequence[str]
    edges: Sequence[tuple[str, str, Number | None]] = ()
    groups: Sequence[Group] = ()
    legend: Sequence[str | Message] = ()


@dataclass(frozen=True)
class Bars:
    """A row of bars for each name, for vectors that have too many features to plot."""

    caption: Message
    rows: Mapping[str, Point]


Figure: TypeAlias = Plot | Dendrogram | Network | Bars
