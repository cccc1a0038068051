"""Finds a free place for each label of a drawing."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, pairwise, product
from typing import NamedTuple, TypeAlias

from checker.render.columns import width

Spot: TypeAlias = tuple[float, float]
_BUCKET, _GRAIN = 32, 3  # the sides of the squares in which boxes, and lines, are looked up
_RING = 11  # from one round of tries to the next
# Where a label is tried first, the best first: to the right (1) or left (-1), and below (1) or above (-1).
Sides: TypeAlias = Sequence[tuple[int, int]]
AROUND: Sides = [(1, -1), (-1, -1), (1, 0), (0, -1), (1, 1), (-1, 1), (-1, 0), (0, 1)]
ABOVE: Sides = [(0, -1), (1, -1), (-1, -1)]
BELOW: Sides = [(0, 1), (1, 1), (-1, 1)]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Spot, across: float, down: float) -> Box:
        x, y = centre
        return cls(x - across / 2, y - down / 2, x + across / 2, y + down / 2)

    @property
    def centre(self) -> Spot:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def moved(self, right: float, down: float) -> Box:
        return Box(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def overlaps(self, other: Box) -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def nearest(self, spot: Spot) -> Spot:
        return min(max(spot[0], self.left), self.right), min(max(spot[1], self.top), self.bottom)

    def squares(self, side: int) -> Iterator[tuple[int, int]]:
        across = range(int(self.left // side), int(self.right // side) + 1)
        return product(across, range(int(self.top // side), int(self.bottom // side) + 1))


def text_size(text: str, font: float) -> Spot:
    """Room enough in any common sans-serif font, since the reader's font is not known."""
    return font * sum(map(_advance, text)), font * 1.15


def _advance(character: str) -> float:
    if character in "MWmw@%" or not (character.isascii() or character == "−"):
        return min(width(character), 1)
    if character in " .,:;'!|ijlI()":
        return 0.38
    return 0.65 if character.islower() or character.isdigit() else 0.8


def between(start: Spot, end: Spot, share: float) -> Spot:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class Room:
    """What is drawn so far. A label never covers a box, and covers as little line as it can."""

    def __init__(self) -> None:
        self._boxes: dict[tuple[int, int], list[Box]] = defaultdict(list)
        self._ink: Counter[tuple[int, int]] = Counter()
        self._marks: dict[tuple[int, int], list[Spot]] = defaultdict(list)

    def take(self, box: Box) -> None:
        for square in box.squares(_BUCKET):
            self._boxes[square].append(box)

    def take_mark(self, spot: Spot, radius: float) -> None:
        self.take(box := Box.around(spot, 2 * radius, 2 * radius))
        for square in box.squares(_BUCKET):
            self._marks[square].append(spot)

    def take_line(self, spots: Sequence[Spot]) -> None:
        for start, end in pairwise(spots):
            parts = int(math.dist(start, end) / _GRAIN) + 1
            along = (between(start, end, i / parts) for i in range(parts))
            self._ink.update((int(x // _GRAIN), int(y // _GRAIN)) for x, y in along)

    def is_free(self, box: Box) -> bool:
        near = (other for square in box.squares(_BUCKET) for other in self._boxes.get(square, ()))
        return not any(map(box.overlaps, near))

    def ink(self, box: Box) -> int:
        return sum(self._ink.get(square, 0) for square in box.squares(_GRAIN))

    def beside(self, spot: Spot, size: Spot, gap: float, sides: Sides) -> Box:
        """The best of the nearest free places, at least `gap` from the spot."""
        rounds = (list(filter(self.is_free, _tries(spot, size, gap, sides, ring))) for ring in count())
        return min(next(filter(None, rounds)), key=lambda box: self.ink(box) + 5 * self.rivals(box, spot))

    def rivals(self, box: Box, spot: Spot) -> int:
        """How many other marks are about as close to a label as its own, so that it could be theirs."""
        reach = math.dist(spot, box.nearest(spot)) + 3
        zone = Box(box.left - reach, box.top - reach, box.right + reach, box.bottom + reach)
        marks = {mark for square in zone.squares(_BUCKET) for mark in self._marks.get(square, ())}
        return sum(math.dist(mark, box.nearest(mark)) < reach for mark in marks - {spot})


def _tries(spot: Spot, size: Spot, gap: float, sides: Sides, ring: int) -> Iterator[Box]:
    """Boxes round a spot: first at its sides, and then on wider and wider rings."""
    across, down = size
    if not ring:
        for right, below in sides:
            rise = down / 2 + (_GRAIN + 0.1 if right else gap)
            yield Box.around((spot[0] + right * (gap + across / 2), spot[1] + below * rise), across, down)
        return
    reach, ways = gap + ring * _RING, min(8 + 4 * ring, 32)
    for way in range(ways):
        east, north = math.sin(math.tau * way / ways), math.cos(math.tau * way / ways)
        centre = spot[0] + east * (reach + across / 2), spot[1] - north * (reach + down / 2)
        yield Box.around(centre, across, down)
