"""K-Means: assign each point, move each centre, repeat."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from reference import mistakes
from reference.assignment import Assignment, first_nearest
from reference.document import Block, Formula, Paragraph
from reference.exact import NoValueError, Number, divide, sqrt, total
from reference.figures import Figure, Plot
from reference.forms import NOT_NEGATIVE, YES_NO, Groups, Point, Row, Rows
from reference.given import MAX_POINTS, Entry
from reference.maths import Fence, Math, Power, Sub, added, call, equation, seq, vector
from reference.measures import EUCLIDEAN, SQUARED, centroid, squared_distance, vector_sum
from reference.mistakes import Mistake, Slip
from reference.problem import Input, Problem
from reference.rules import MEAN_FORMULA, mean_working, sum_hint, within
from reference.space import MEASURE, POINTS, Space, fits_plane
from reference.steps import Cell, Rule, Step, Work
from reference.text import Message, _, all_braces, braces

Centres = tuple[Point, ...]
MAX_ROUNDS = 100
CENTRE_COUNTED = Mistake("centre-in-mean", _("Old centre averaged in with the points"))
_ERROR = Power(Fence(seq("x", "−", "c"), "‖", "‖"), 2)
_OLD_HINT = _("That measures to the centres from before they moved. Use this round's new centres.")


def centre_labels(count: int) -> list[Math]:
    return [Sub("c", i + 1) for i in range(count)]


def own_centre(name: str, clusters: Groups, centres: Centres) -> Point:
    return next(centre for group, centre in zip(clusters, centres, strict=True) if name in group)


def errors(space: Space, clusters: Groups, centres: Centres) -> list[Number]:
    own = {name: centre for group, centre in zip(clusters, centres, strict=True) for name in group}
    return [squared_distance(point, own[name]) for name, point in space.points.items()]


@dataclass
class Distances(Rule[Point]):
    space: Space
    name: str
    centres: Centres

    @property
    def form(self) -> Row:
        return Row(len(self.centres), NOT_NEGATIVE)

    def solve(self) -> Point:
        point, distance = self.space.points[self.name], self.space.measure.distance
        return tuple([distance(point, centre) for centre in self.centres])

    def prompt(self) -> Message:
        return _("The distances from {name} to the centres, in their starting order", name=self.name)

    def hint(self) -> Message:
        return _("Measure from {name} to each centre as it stood when this round began.", name=self.name)

    def formula(self) -> Math:
        return equation(call("d", "x", "y"), self.space.measure.formula)

    def working(self) -> Iterator[Block]:
        for label, centre, value in zip(
            centre_labels(len(self.value)), self.centres, self.value, strict=True
        ):
            sides = self.space.measure.worked(self.space.points[self.name], centre)
            yield Formula(equation(call("d", self.name, label), *sides, value))

    def slips(self) -> Iterator[Slip]:
        each = (self.space.measure.slips(self.space.points[self.name], centre) for centre in self.centres)
        for alike in zip(*each, strict=True):
            yield Slip(alike[0].mistake, tuple(slip.value for slip in alike), alike[0].hint)


@dataclass
class Assign(Assignment):
    space: Space
    centres: Centres

    def prompt(self) -> Message:
        return _("The clusters, once each point has gone to its nearest centre")

    def hint(self) -> Message:
        return _("For each point, compare its distances to the centres as they stood when this round began.")

    def formula(self) -> Math:
        return equation(call("d", "x", "y"), self.space.measure.formula)

    def working(self) -> Iterator[Block]:
        labels = zip(centre_labels(self.count), self.centres, strict=True)
        return self.distance_table([seq(label, "=", vector(centre)) for label, centre in labels])

    def slips(self) -> Iterator[Slip]:
        for other, hint in self.space.rivals():
            rows = [Distances(other, name, self.centres).solve() for name in self.names]
            yield Slip(mistakes.OTHER_MEASURE, first_nearest(self.names, rows), hint)


@dataclass
class Means(Rule[Centres]):
    """`old` and `start` are empty when the run starts from a partition."""

    space: Space
    clusters: Groups
    old: Centres
    start: Centres

    @property
    def form(self) -> Rows:
        return Rows(len(self.value), Row(len(self.value[0])), any_order=True)

    def solve(self) -> Centres:
        return tuple(
            centroid(self.space.at(group)) if group else self.old[i] for i, group in enumerate(self.clusters)
        )

    def carry(self, answer: Centres) -> Centres | None:
        known = [*self.space.points.values(), *self.start]
        return (
            answer if self.form.admits(answer) and all(within(centre, known) for centre in answer) else None
        )

    def prompt(self) -> Message:
        return _("The centres, each at the mean of its cluster")

    def hint(self) -> Message:
        return _("Average each coordinate over the points of the cluster.")

    def formula(self) -> Math:
        return MEAN_FORMULA

    def working(self) -> Iterator[Block]:
        for label, group, centre in zip(
            centre_labels(len(self.value)), self.clusters, self.value, strict=True
        ):
            if group:
                yield mean_working(label, self.space.at(group))
            else:
                yield Paragraph(
                    _("{centre} has no points, so it stays at {place}.", centre=label, place=vector(centre))
                )
        if fits_plane(self.space.points):
            yield Plot(
                _("The clusters and their centres"),
                self.space.points,
                self.clusters,
                centres={f"c{i}": centre for i, centre in enumerate(self.value, 1)},
                arrows=[(old, new) for old, new in zip(self.old, self.value, strict=False) if old != new],
            )

    def slips(self) -> Iterator[Slip]:
        members = [self.space.at(group) for group in self.clusters]
        sums = tuple(
            vector_sum(points) if points else own for points, own in zip(members, self.value, strict=True)
        )
        yield Slip(mistakes.SUM_NOT_MEAN, sums, tuple(map(sum_hint, self.clusters)))
        if self.old:
            hint = _("That is where the centre stood before. Move it to the mean of its new cluster.")
            yield Slip(mistakes.OLD_CENTRES, self.old, hint)
            padded = tuple(centroid([*points, old]) for points, old in zip(members, self.old, strict=True))
            yield Slip(
                CENTRE_COUNTED, padded, _("The old centre went into that mean. Average the points alone.")
            )


@dataclass
class Error(Rule[Number]):
    space: Space
    name: str
    clusters: Groups
    centres: Centres
    old: Centres
    form = NOT_NEGATIVE

    def solve(self) -> Number:
        return squared_distance(
            self.space.points[self.name], own_centre(self.name, self.clusters, self.centres)
        )

    def prompt(self) -> Message:
        return _("The squared distance from {name} to its moved centre", name=self.name)

    def hint(self) -> Message:
        return _("Use the new centre of the cluster that {name} is in, and take no root.", name=self.name)

    def formula(self) -> Math:
        return equation("e", _ERROR)

    def working(self) -> Iterator[Block]:
        sides = SQUARED.worked(
            self.space.points[self.name], own_centre(self.name, self.clusters, self.centres)
        )
        yield Formula(equation(call("e", self.name), *sides, self.value))

    def slips(self) -> Iterator[Slip]:
        point = self.space.points[self.name]
        yield from SQUARED.slips(point, own_centre(self.name, self.clusters, self.centres))
        before = squared_distance(point, own_centre(self.name, self.clusters, self.old))
        yield Slip(mistakes.OLD_CENTRES, before, _OLD_HINT)


@dataclass
class Sse(Rule[Number]):
    space: Space
    clusters: Groups
    old: Centres
    errors: Sequence[Number]
    form = NOT_NEGATIVE

    def solve(self) -> Number:
        return total(self.errors)

    def prompt(self) -> Message:
        return _("The sum of squared errors (SSE)")

    def hint(self) -> Message:
        return _("Add up, over all the points, the squared distance to the mean of the point's own cluster.")

    def formula(self) -> Math:
        return equation("SSE", seq("Σ", _ERROR))

    def working(self) -> Iterator[Block]:
        error = dict(zip(self.space.names, self.errors, strict=True))
        parts = []
        for group in filter(None, self.clusters):
            parts.append(total(own := [error[name] for name in group]))
            line = equation(seq("Σ", _ERROR), added(own), parts[-1])
            yield Paragraph(_("For {cluster}: {sum}", cluster=braces(group), sum=line))
        yield Formula(equation("SSE", added(parts), self.value))

    def slips(self) -> Iterator[Slip]:
        if self.old:
            yield Slip(mistakes.OLD_CENTRES, total(errors(self.space, self.clusters, self.old)), _OLD_HINT)
        hint = _("That adds up the distances. Square each one before you add.")
        yield Slip(mistakes.NOT_SQUARED, total(map(sqrt, self.errors)), hint)
        hint = _("That is the mean squared error. The SSE is the sum, not divided.")
        yield Slip(mistakes.MEAN_NOT_SUM, divide(self.value, len(self.errors)), hint)


@dataclass
class Converged(Rule[bool]):
    old: tuple[Any, ...]
    new: tuple[Any, ...]
    form = YES_NO
    exact_only = True  # one centre, rounded in two ways, has not moved

    def solve(self) -> bool:
        return self.old == self.new

    def prompt(self) -> Message:
        return _("Did the last round leave every centre where it was?")

    def hint(self) -> Message:
        return _("Compare the centres after the last round with those before it.")

    def working(self) -> Iterator[Block]:
        if self.value:
            yield Paragraph(_("The last round moved no centre, so the run has converged."))
        else:
            yield Paragraph(_("The last round moved a centre, so the run has not converged yet."))


def link_repeats(
    work: Work, earlier: Sequence[Step[Any]], later: Sequence[Step[Any]], settled: Cell[bool]
) -> None:
    """Once a run has settled, a round that is left blank repeats the one before."""
    for before, step in zip(earlier, later, strict=False):
        step.repeats = before, settled


class KMeans(Problem):
    """Rounds of K-Means, from starting centres or from a starting partition."""

    title = _("K-Means")
    inputs: ClassVar = {
        "points": POINTS,
        "start": Input(
            "The first centres, as names of points or as coordinates. A name wins over a number.",
            "coordinates",
        ),
        "partition": Input("In place of `start`: the first clusters, as lists of names."),
        "rounds": Input("How many rounds to work. Default: until a round moves no centre."),
        "measure": MEASURE,
    }

    def __init__(self, given: Entry) -> None:
        self.space = Space.read(given, "points")
        self.start: Centres = ()
        self.partition: Groups = ()
        if given.one_of("start", "partition") == "start":
            if len(given["start"].items()) > MAX_POINTS:
                given["start"].fail(f"the limit is {MAX_POINTS} centres")
            self.start = tuple(map(self._centre, given["start"].items()))
        else:
            self.partition = given["partition"].groups(
                given["partition"].items(), self.space.names, complete=True
            )
        self.rounds = given["rounds"].whole(1, MAX_ROUNDS) if "rounds" in given else None

    def _centre(self, entry: Entry) -> Point:
        points = self.space.points
        size = len(next(iter(points.values())))
        if isinstance(entry.raw, str) and (
            entry.raw in points or size > 1 or entry.raw.isalnum() > entry.raw.isdigit()
        ):
            return points[entry.name(points)]
        return entry.point(size)

    def solve(self, work: Work) -> None:
        centres: Cell[Centres] | Centres = self.start or self._from_partition(work)
        earlier: list[Step[Any]] = []
        settled = None
        for number in range(1, (self.rounds or MAX_ROUNDS) + 1):
            work.begin(f"round{number}", _("Round {number}", number=number))
            old, (centres, steps) = centres, self._round(work, centres)
            if settled:
                link_repeats(work, earlier, steps, settled)
            earlier, settled = steps, work.choose(Converged, old, centres)
            if settled.value and not self.rounds:
                break
        work.end()
        if (
            not work.step("converged", Converged, old, centres, forced=not self.rounds).value
            and not self.rounds
        ):
            raise NoValueError(f"the run does not converge in {MAX_ROUNDS} rounds; set 'rounds'")

    def _from_partition(self, work: Work) -> Cell[Centres]:
        work.begin("start", _("The starting clusters"))
        centres = work.step("centres", Means, self.space, self.partition, (), ())
        work.step(
            "sse", Sse, self.space, self.partition, (), work.keep(errors, self.space, self.partition, centres)
        )
        return centres

    def _round(self, work: Work, old: Cell[Centres] | Centres) -> tuple[Cell[Centres], list[Step[Any]]]:
        space, names = self.space, self.space.names
        rows = [
            work.step("distances", Distances, space, name, old, of=(name,), detail=True) for name in names
        ]
        clusters = work.step("clusters", Assign, names, rows, space, old)
        centres = work.step("centres", Means, space, clusters, old, self.start)
        each = [
            work.step("error", Error, space, name, clusters, centres, old, of=(name,), detail=True)
            for name in names
        ]
        sse = work.step("sse", Sse, space, clusters, old, each)
        return centres, [*rows, clusters, centres, *each, sse]

    def question(self) -> Iterator[Block]:
        yield self.space.table()
        if self.start:
            yield Paragraph(_("Run K-Means with k = {k}, from these centres.", k=len(self.start)))
            labelled = zip(centre_labels(len(self.start)), self.start, strict=True)
            yield from (Formula(seq(label, "=", vector(centre))) for label, centre in labelled)
        else:
            yield Paragraph(
                _(
                    "Run K-Means with k = {k}, from the clusters {clusters}.",
                    k=len(self.partition),
                    clusters=all_braces(self.partition),
                )
            )
        if self.rounds:
            yield Paragraph(_("Stop after round {rounds}.", rounds=self.rounds))
        else:
            yield Paragraph(_("Go on until a round moves no centre, and write that round down too."))

    def conventions(self) -> Iterator[Message]:
        yield from self.space.conventions()
        yield _(
            "A round assigns every point to its nearest centre, then moves each centre to its cluster's mean."
        )
        yield _(
            "A point that is equally near two centres may go to either. An empty cluster keeps its centre."
        )
        if self.space.measure is EUCLIDEAN:
            yield _("The SSE adds up the squared distances to the moved centres.")
        else:
            yield _(
                "The SSE adds up the squared Euclidean distances to the moved centres, whatever the measure."
            )

    def figure(self) -> Figure | None:
        if not (self.start and fits_plane(self.space.points)):
            return self.space.figure(groups=self.partition)
        centres = {f"c{i}": centre for i, centre in enumerate(self.start, 1)}
        return Plot(_("The points and the starting centres"), self.space.points, centres=centres)

    def flaws(self, work: Work) -> Iterator[str]:
        for step in work.steps.values():
            if step.quantity == "clusters" and not all(step.value):
                yield f"{step.name} has an empty cluster"

    def lesson(self, work: Work) -> dict[str, Hashable]:
        moves = [cell.value for cell in work.cells if isinstance(cell.rule, Converged)]
        return {"the round in which the run converges": tuple(moves)}


KIND = KMeans
