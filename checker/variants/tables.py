"""Rows of features: coordinates, bits or labels, gathered from every input that holds them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from checker.variants.dice import Dice
from checker.variants.grids import (
    Categories,
    Grid,
    State,
    Value,
    entry_for,
    grid_like,
    value_of,
    with_zeros,
)
from checker.variants.wishes import Wishes
from reference.exact import Number
from reference.given import MAX_FEATURES, Entry

_LONG = 4  # features, from which a vector counts as bits or as sparse
_REDRAWS = 8  # of a row that repeats another


@dataclass(frozen=True)
class Row:
    input: str
    place: str | int  # its name, or its position in a list such as the starting centres
    like: Entry  # the original's row, or for a new one its neighbour's
    kept: bool

    @cached_property
    def original(self) -> tuple[Value, ...]:
        return tuple(map(value_of, self.like.items()))


@dataclass(frozen=True)
class Table:
    rows: tuple[Row, ...]
    columns: tuple[Grid | Categories, ...]
    follows: Mapping[int, int]  # a centre that stood on a point goes where the point goes
    distinct: bool  # whether two equal rows are a fault

    @classmethod
    def read(cls, rows: Sequence[Row], varies: str, wishes: Wishes) -> Table:
        named = {row.original: i for i, row in reversed(list(enumerate(rows))) if isinstance(row.place, str)}
        follows = {
            i: named[row.original]
            for i, row in enumerate(rows)
            if isinstance(row.place, int) and not row.kept and row.original in named
        }
        return cls(tuple(rows), _columns(rows, varies, wishes), follows, varies != "labels")

    @cached_property
    def free(self) -> list[int]:
        return [i for i, row in enumerate(self.rows) if not row.kept and i not in self.follows]

    @property
    def size(self) -> int:
        return len(self.free)

    @property
    def grids(self) -> list[Grid]:
        return [column for column in self.columns if isinstance(column, Grid)]

    def counts(self) -> list[int]:
        """How many values each free entry can take."""
        return [column.count for column in self.columns] * self.size

    def widened(self, percent: int) -> Table:
        return replace(self, columns=tuple(column.widened(percent) for column in self.columns))

    def like_original(self) -> State:
        """The original's rows, each entry moved to the nearest value allowed."""
        originals = (self.rows[i].original for i in self.free)
        return self._state(
            [tuple(c.shifted(row[i % len(row)]) for i, c in enumerate(self.columns)) for row in originals]
        )

    def fresh(self, dice: Dice) -> State:
        drawn: list[tuple[Value, ...]] = []
        for _row in self.free:
            for _attempt in range(_REDRAWS if self.distinct else 1):
                if (row := self._drawn(dice)) not in drawn:
                    break
            drawn.append(row)
        return self._state(drawn)

    def changed(self, state: State, dice: Dice) -> State:
        """With one entry nudged, one row drawn anew, or two rows exchanged."""
        rows = [state[i] for i in self.free]
        one, move = dice.below(len(rows)), dice.below(10)
        if move < 5:
            place, row = dice.below(len(self.columns)), rows[one]
            rows[one] = (*row[:place], self.columns[place].nudged(row[place], dice), *row[place + 1 :])
        elif move < 9:
            rows[one] = self._drawn(dice)
        else:
            other = dice.below(len(rows))
            rows[one], rows[other] = rows[other], rows[one]
        return self._state(rows)

    def carried(self, state: State, dice: Dice) -> State:
        """Moved as one body, which keeps most answers: like features exchanged, perhaps slid and mirrored."""
        features = [[state[i][place] for i in self.free] for place in range(len(self.columns))]
        alike = {c: dice.shuffled(self._places(c)) for c in dict.fromkeys(self.columns)}
        features = [features[alike[column].pop()] for column in self.columns]
        if dice.chance(75):
            features = [c.carried(values, dice) for c, values in zip(self.columns, features, strict=True)]
        return self._state(list(zip(*features, strict=True)))

    def unchanged(self, state: State) -> int:
        """How many more rows must change before half of them differ from the original's."""
        return max(sum(state[i] == self.rows[i].original for i in self.free) - self.size // 2, 0)

    def duplicates(self, state: State) -> Iterator[str]:
        seen: dict[tuple[bool, tuple[Value, ...]], Row] = {}
        for row, values in zip(self.rows, state, strict=True) if self.distinct else ():
            is_named = isinstance(row.place, str)
            if (first := seen.setdefault((is_named, values), row)) is not row:
                yield (
                    f"{first.place} and {row.place} are equal" if is_named else f"'{row.input}' repeats a row"
                )

    def gaps(self, state: State) -> Iterator[str]:
        for place, column in enumerate(self.columns):
            if isinstance(column, Categories):
                used = Counter(row[place] for row in state)
                yield from (f"nothing is '{word}'" for word in column.words if not used[word])

    def entries(self, state: State, given: Entry) -> dict[str, Entry]:
        """The inputs, with these rows in place of the original's."""
        found: dict[str, dict[str | int, Entry]] = {}
        for row, values in zip(self.rows, state, strict=True):
            like = row.like.items()
            cells = [entry_for(value, like[i % len(like)]) for i, value in enumerate(values)]
            is_lone = len(cells) == 1 and isinstance(row.place, str) and isinstance(row.like.raw, str)
            found.setdefault(row.input, {})[row.place] = cells[0] if is_lone else _holding(cells, row.like)
        return {key: _refilled(given[key], rows) for key, rows in found.items()}

    def _places(self, column: Grid | Categories) -> list[int]:
        return [place for place, other in enumerate(self.columns) if other == column]

    def _drawn(self, dice: Dice) -> tuple[Value, ...]:
        return tuple([column.draw(dice) for column in self.columns])

    def _state(self, free: Sequence[tuple[Value, ...]]) -> State:
        rows = [row.original for row in self.rows]
        for i, values in zip(self.free, free, strict=True):
            rows[i] = values
        return tuple([rows[self.follows.get(i, i)] for i in range(len(rows))])


def rows_in(key: str, entry: Entry, names: Sequence[str], kept: Collection[str]) -> Iterator[Row]:
    """The rows of one input. In a list, an item that is the name of a point is no row."""
    if isinstance(entry.raw, dict):
        last = list(entry.raw.values())[-1]
        yield from (Row(key, name, entry.raw.get(name, last), key in kept or name in kept) for name in names)
    else:
        for place, item in enumerate(entry.items()):
            if isinstance(item.raw, list) or item.as_number is not None:
                yield Row(key, place, item, key in kept)


def _holding(raw: list[Entry] | dict[str, Entry], like: Entry) -> Entry:
    return Entry(raw, like.label, like.line, like.read_number)


def _refilled(entry: Entry, rows: Mapping[str | int, Entry]) -> Entry:
    if isinstance(entry.raw, dict):
        return _holding({str(name): row for name, row in rows.items()}, entry)
    return _holding([rows.get(place, item) for place, item in enumerate(entry.items())], entry)


def _columns(rows: Sequence[Row], varies: str, wishes: Wishes) -> tuple[Grid | Categories, ...]:
    features = list(zip(*(row.original for row in rows), strict=True))
    numeric = [values for values in features if not isinstance(values[0], str)]
    pool = [value for values in numeric for value in values]
    count = len(features) if varies == "labels" else wishes.size("features", len(features), 1, MAX_FEATURES)
    if count != len(features) and any(row.kept for row in rows):
        wishes.sizes()["features"].fail("cannot change while 'keep' holds some rows as they are")
    is_long = len(numeric) >= _LONG
    is_sparse = is_long and 3 * sum(not value for value in pool) >= len(pool)
    is_chosen = "range" in wishes.block or "step" in wishes.block
    if varies == "bits" and is_chosen:
        wishes.block["range" if "range" in wishes.block else "step"].fail("these vectors hold only 0 and 1")
    is_bits = varies == "bits" or (is_long and not is_chosen and all(value in (0, 1) for value in pool))
    is_pooled = is_sparse or _on_one_scale(numeric)

    def column(place: int) -> Grid | Categories:
        values = features[place % len(features)]
        if isinstance(values[0], str):
            return Categories(tuple(dict.fromkeys(values)))
        grid = (
            Grid(0, 1, fixed=True)
            if is_bits
            else grid_like(pool if is_pooled else values, wishes, place, count)
        )
        return with_zeros(grid, pool) if is_sparse and any(pool) and not grid.low else grid

    return tuple(map(column, range(count)))


def _on_one_scale(features: Sequence[Sequence[Number]]) -> bool:
    """Whether the features are like x and y, which share a range, and unlike an age and an income."""
    if len(features) < 2:
        return True
    sizes = [size for values in features if (size := max(map(abs, values)))] or [1]
    if len(features[0]) < 3:  # two points say little about each feature's own range
        return max(sizes) <= 50 * min(sizes)
    return max(map(min, features)) <= min(map(max, features)) and max(sizes) <= 4 * min(sizes)
