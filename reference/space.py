"""Named objects and the distances between them, from coordinates or from a matrix."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from reference.document import Block, Table
from reference.exact import Number
from reference.figures import Bars, Figure, Network, Plot
from reference.forms import Group, Point
from reference.given import Entry
from reference.maths import Math, Sub, equation
from reference.measures import EUCLIDEAN, Measure, read_measure
from reference.problem import Input
from reference.text import Message, _

POINTS = Input("Each name with its coordinates; a lone number in one dimension.", "coordinates")
DISTANCES = Input("Each name with its row of distances, in full or up to the diagonal.", "distances")
SIMILARITIES = Input("Each name with its row of similarities, in full or up to the diagonal.", "similarities")
MEASURE = Input("The distance between two points. Default: `euclidean`.")
PAIRS = Input("The pairs to work on, as in `[[A, B], [A, C]]`. Default: every pair.")
_MOST_NODES = 8  # a network with more has too many edges to label


class Space:
    """Objects with coordinates and a measure, or with a matrix alone, when `points` is empty."""

    def __init__(
        self,
        points: Mapping[str, Point],
        measure: Measure = EUCLIDEAN,
        matrix: Mapping[str, Point] | None = None,
        similarity: bool = False,
    ) -> None:
        self.points, self.measure, self.matrix, self.similarity = points, measure, matrix, similarity
        self.names: Group = tuple(matrix or points)
        self._known: dict[tuple[str, str], Number] = {
            (a, b): entry
            for a, row in (matrix or {}).items()
            for b, entry in zip(self.names, row, strict=True)
        }

    @classmethod
    def read(cls, given: Entry, *keys: str) -> Space:
        """From whichever of `keys` is given: "points", "distances" or "similarities"."""
        key = given.one_of(*keys)
        if key == "points":
            return cls(given[key].points(), read_measure(given.get("measure", "euclidean")))
        if "measure" in given:
            given["measure"].fail("a matrix already holds the values, so it takes no measure")
        if key == "similarities":
            return cls({}, matrix=given[key].matrix(), similarity=True)
        matrix = given["distances"].matrix(low=0)
        for place, (name, row) in enumerate(matrix.items()):
            if row[place] != 0:
                given["distances"][name].fail("the distance from an object to itself must be 0")
        return cls({}, matrix=matrix)

    def between(self, a: str, b: str) -> Number:
        known = self._known.get((a, b))
        if known is None:
            known = self.measure.distance(self.points[a], self.points[b])
            self._known[a, b] = self._known[b, a] = known
        return known

    def at(self, group: Iterable[str]) -> list[Point]:
        return [self.points[name] for name in group]

    def rivals(self) -> Iterator[tuple[Space, Message]]:
        """The same points under each measure that a student may use by mistake, with a hint."""
        for other in self.measure.rivals() if self.points else ():
            yield Space(self.points, other), self.measure.instead(other)

    def table(self) -> Block:
        """The data, as the question gives it."""
        if self.matrix is None:
            return points_table(self.points)
        return Table(["", *self.names], [[name, *row] for name, row in self.matrix.items()])

    def conventions(self) -> list[Message]:
        return [measure_convention(self.measure)] if self.points else []

    def figure(
        self,
        caption: Message | None = None,
        groups: Sequence[Group] = (),
        legend: Sequence[str | Message] = (),
    ) -> Figure | None:
        """The objects, perhaps in groups: on a grid where they fit one, and otherwise on a circle."""
        if self.points and (fits_plane(self.points) or not groups):
            return points_figure(self.points, caption, groups, legend)
        pairs = combinations(self.names, 2) if len(self.names) <= _MOST_NODES and self.matrix else ()
        edges = [(a, b, self.between(a, b)) for a, b in pairs if self.between(a, b) or not self.similarity]
        return Network(caption or _("The objects (not to scale)"), self.names, edges, groups, legend)


def measure_convention(measure: Measure) -> Message:
    return _("Use the {measure}: {formula}.", measure=measure.title, formula=equation("d", measure.formula))


def fits_plane(points: Mapping[str, Point]) -> bool:
    return len(next(iter(points.values()))) <= 2


def points_figure(
    points: Mapping[str, Point],
    caption: Message | None = None,
    groups: Sequence[Group] = (),
    legend: Sequence[str | Message] = (),
) -> Figure:
    if fits_plane(points):
        return Plot(caption or _("The points"), points, groups, legend)
    return Bars(caption or _("The vectors, feature by feature"), points)


def points_table(points: Mapping[str, Sequence[Math]]) -> Table:
    size = len(next(iter(points.values())))
    features: list[Math] = [*"xy"[:size]] if size <= 2 else [Sub("f", i + 1) for i in range(size)]
    return Table([_("Point"), *features], [[name, *point] for name, point in points.items()])
