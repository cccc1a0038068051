"""Symmetric matrices of distances or similarities. One that is metric stays metric."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from math import isqrt
from operator import add, sub

from checker.variants.dice import Dice
from checker.variants.grids import Grid, State, Value, entry_for, grid_like, with_zeros
from checker.variants.wishes import Wishes
from reference.exact import Real
from reference.given import Entry

_SIDE = 1000  # of the square in which a metric matrix's objects are scattered


@dataclass(frozen=True)
class Matrix:
    """A state is the full rows. The diagonal never changes, nor an entry between two kept objects."""

    input: str
    names: tuple[str, ...]
    original: State
    like: Entry  # any one entry
    is_full: bool  # or else it is written up to the diagonal
    grid: Grid
    free: tuple[tuple[int, int], ...]
    is_distances: bool
    is_metric: bool

    @classmethod
    def read(
        cls, key: str, entry: Entry, names: Sequence[str], kept: Collection[str], varies: str, wishes: Wishes
    ) -> Matrix:
        own = entry.matrix()
        rows, order = list(own.values()), list(own)
        values = [rows[i][j] for i, j in combinations(range(len(rows)), 2)]
        diagonal = min(row[i] for i, row in enumerate(rows))
        grid = grid_like([value for value in values if value] or [1], wishes)
        if is_distances := varies == "distances":
            if grid.high < 1:
                wishes.block["range" if grid.fixed else "step"].fail("leaves no distance above 0")
            grid = replace(grid, low=max(grid.low, int("duplicates" not in wishes.demand)))
        else:
            grid = with_zeros(grid, values)
            grid = replace(grid, ceiling=grid.steps(diagonal)) if diagonal >= max(values) > 0 else grid
        places = [order.index(name) if name in own else len(order) - 1 for name in names]
        pairs = combinations(range(len(names)), 2)
        first = next(iter(entry.mapping().values())).items()
        return cls(
            key,
            tuple(names),
            tuple(tuple(rows[i][j] for j in places) for i in places),
            first[0],
            len(first) > 1,
            grid,
            tuple((i, j) for i, j in pairs if not (key in kept or (names[i] in kept and names[j] in kept))),
            is_distances,
            is_distances and not any(_shortcuts(tuple(rows))),
        )

    @property
    def size(self) -> int:
        return len(self.free)

    @property
    def grids(self) -> list[Grid]:
        return [self.grid]

    def counts(self) -> list[int]:
        return [self.grid.count] * self.size

    def widened(self, percent: int) -> Matrix:
        return replace(self, grid=self.grid.widened(percent))

    def like_original(self) -> State:
        return self._state([self.grid.shifted(self.original[i][j]) for i, j in self.free])

    def fresh(self, dice: Dice) -> State:
        if not self.is_metric:
            return self._state([self.grid.draw(dice) for _pair in self.free])
        # Distances in a plane stay metric when they are scaled, rounded up and all raised alike.
        spots = [(dice.below(_SIDE), dice.below(_SIDE)) for _name in self.names]
        squares = [sum(gap * gap for gap in map(sub, spots[i], spots[j])) for i, j in self.free]
        span, widest = self.grid.high - self.grid.low + 1, max(*squares, 1)
        lengths = (isqrt(max(span * span * square - 1, 0) // widest) for square in squares)
        return self._state([self.grid.at(self.grid.low + length) for length in lengths])

    def changed(self, state: State, dice: Dice) -> State:
        """With one entry nudged or drawn anew, or two objects exchanged."""
        move, (i, j) = dice.below(10), dice.pick(self.free)
        if move == 0:
            order = list(range(len(state)))
            order[i], order[j] = j, i
            return self._reordered(state, order)
        value = self.grid.nudged(state[i][j], dice) if move < 6 else self.grid.draw(dice)
        if self.is_metric and (sides := [(row[i], row[j]) for k, row in enumerate(state) if k not in (i, j)]):
            longest, shortest = min(a + b for a, b in sides), max(abs(a - b) for a, b in sides)
            value = self.grid.shifted(max(min(value, longest), shortest))
        return self._state([value if (a, b) == (i, j) else state[a][b] for a, b in self.free])

    def carried(self, state: State, dice: Dice) -> State:
        """The same matrix with its objects relabelled."""
        return self._reordered(state, dice.shuffled(range(len(state))))

    def unchanged(self, state: State) -> int:
        """How many more entries must change before half as many differ as the original has above 0."""
        changed = sum(state[i][j] != self.original[i][j] for i, j in self.free)
        return max(self._fewest_changes - changed, 0)

    def duplicates(self, state: State) -> Iterator[str]:
        for i, j in combinations(range(len(state)), 2) if self.is_distances else ():
            if not state[i][j]:
                yield f"{self.names[i]} and {self.names[j]} are at distance 0"

    def gaps(self, state: State) -> Iterator[str]:
        for i, j in _shortcuts(state) if self.is_metric else ():
            yield f"d({self.names[i]},{self.names[j]}) breaks the triangle inequality"

    def entries(self, state: State, given: Entry) -> dict[str, Entry]:
        matrix, rows = given[self.input], {}
        for i, (name, row) in enumerate(zip(self.names, state, strict=True)):
            cells = [self._entry(value, matrix) for value in (row if self.is_full else row[: i + 1])]
            rows[name] = replace(matrix, raw=cells)
        return {self.input: replace(matrix, raw=rows)}

    @cached_property
    def _fewest_changes(self) -> int:
        return max((sum(bool(self.original[i][j]) for i, j in self.free) + 1) // 2, 1)

    def _entry(self, value: Value, matrix: Entry) -> Entry:
        if isinstance(value, Real):  # a root that is kept is written as its author wrote it
            cells = (cell for row in matrix.mapping().values() for cell in row.items())
            return next(cell for cell in cells if cell.as_number == value)
        return entry_for(value, self.like)

    def _reordered(self, state: State, order: Sequence[int]) -> State:
        return self._state([self.grid.shifted(state[order[i]][order[j]]) for i, j in self.free])

    def _state(self, free: Sequence[Value]) -> State:
        rows = list(map(list, self.original))
        for (i, j), value in zip(self.free, free, strict=True):
            rows[i][j] = rows[j][i] = value
        return tuple(map(tuple, rows))


def _shortcuts(rows: State) -> Iterator[tuple[int, int]]:
    """The pairs that are nearer by way of a third object than they are directly."""
    pairs = combinations(range(len(rows)), 2)
    return ((i, j) for i, j in pairs if min(map(add, rows[i], rows[j])) < rows[i][j])
