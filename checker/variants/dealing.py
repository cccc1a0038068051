"""Deals a batch: no two share their numbers, nor their key until the keys run out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from checker.parallel import in_parallel
from checker.variants.dice import Dice
from checker.variants.layout import Draft
from checker.variants.search import Drawer, Variant

_REDRAWS = 1
_MOST_WIDENINGS = 4
_TWIN_WALKS = (9, 17, 33, 65)  # the steps in each try at other numbers for one key


class Hand(NamedTuple):
    """A variant, small enough to keep for a whole class."""

    draft: Draft
    fingerprint: str
    key: Hashable

    @classmethod
    def of(cls, variant: Variant) -> Hand:
        return cls(variant.draft, variant.exercise.fingerprint, variant.key)


class Dealer:
    """Each hand depends on its own seed and on the earlier hands, never on later ones."""

    def __init__(self, drawer: Drawer, earlier: Iterable[tuple[str, Hashable]] = ()) -> None:
        self.drawer = drawer
        self.fingerprints: set[str] = set()
        self.uses: Counter[Hashable] = Counter()
        for fingerprint, key in earlier:
            self._count(fingerprint, key)
        self.examples: dict[Hashable, Hand] = {}  # the latest sound hand seen with each key
        self.spent: set[Hashable] = set()  # keys for which no other numbers were found
        self.has_new_keys = True
        self.widenings = 0

    def deal(self, seeds: Sequence[str]) -> Iterator[Hand]:
        own_draws = in_parallel(partial(_draw, self.drawer), seeds)
        for seed in seeds:
            dice = Dice(seed, "deal")
            hand = self._with_new_key(next(own_draws), seed, dice) if self.has_new_keys else None
            if hand is None:
                self.has_new_keys = False
                hand = self._with_rarest_key(dice)
            self._count(hand.fingerprint, hand.key)
            yield hand

    def _count(self, fingerprint: str, key: Hashable) -> None:
        self.fingerprints.add(fingerprint)
        self.uses[key] += 1

    def _is_unused(self, hand: Hand) -> bool:
        return hand.fingerprint not in self.fingerprints

    def _has_new_key(self, hand: Hand) -> bool:
        return hand.key not in self.uses and hand.key != self.drawer.original_key and self._is_unused(hand)

    def _with_new_key(self, hand: Hand, seed: str, dice: Dice) -> Hand | None:
        for redraw in range(_REDRAWS + 1):
            hand = _draw(self.drawer, f"{seed}\0{redraw}") if redraw else hand
            self.examples[hand.key] = hand
            if self._has_new_key(hand):
                return hand
        found = self._explore(dice, self._has_new_key)
        return found and (self._twin(found, dice) or found)

    def _with_rarest_key(self, dice: Dice) -> Hand:
        while keys := [key for key in self.examples if key not in self.spent]:
            key = min(keys, key=lambda key: (self.uses[key], key == self.drawer.original_key))
            example = self.examples[key]
            if hand := self._twin(example, dice) or (example if self._is_unused(example) else None):
                self.examples[key] = hand
                return hand
            self.spent.add(key)
        return self._explore(dice, self._is_unused) or self._from_wider_range(dice)

    def _from_wider_range(self, dice: Dice) -> Hand:
        wider = self.drawer.widened()
        if wider and self.widenings < _MOST_WIDENINGS:
            self.drawer, self.widenings, self.spent = wider, self.widenings + 1, set()
            return self._with_rarest_key(dice)
        return self.drawer.fail(
            f"only {len(self.fingerprints)} different sets of sound numbers were found, and no two variants "
            f"may share theirs. Ask for fewer, or under 'vary' {self.drawer.vetter.more_room()}"
        )

    def _explore(self, dice: Dice, is_wanted: Callable[[Hand], bool]) -> Hand | None:
        """Looks near the hands seen so far, where rare keys are likelier than among fresh draws."""
        layout, keys = self.drawer.vetter.layout, list(self.examples)
        for trial in range(self.drawer.budget):
            draft = self.examples[dice.pick(keys)].draft
            for _change in range(1 + trial % 2):
                draft = layout.changed(draft, dice)
            if hand := self._vetted(draft if trial % 5 else layout.fresh(dice)):
                self.examples[hand.key] = hand
                if is_wanted(hand):
                    return hand
        return None

    def _twin(self, hand: Hand, dice: Dice) -> Hand | None:
        """Unused numbers with the same key."""
        twins: list[Hand] = []

        def accepts(draft: Draft) -> bool:
            if twin := self._vetted(draft, hand.key):
                twins.append(twin)
            return twin is not None

        draft = hand.draft
        for steps in _TWIN_WALKS:
            draft = self.drawer.wander(draft, dice, steps, accepts)
            if unused := next(filter(self._is_unused, reversed(twins)), None):
                return unused
        return None

    def _vetted(self, draft: Draft, key: Hashable = None) -> Hand | None:
        variant = self.drawer.variant(self.drawer.vetter.vet(draft, key=key))
        return variant and Hand.of(variant)


def _draw(drawer: Drawer, seed: str) -> Hand:
    return Hand.of(drawer.draw(seed))


def seed_for(seed: str, exercise: str, owner: str | int | None) -> str:
    """The seed of one student's copy, or of one numbered copy, of an exercise."""
    return f"{seed}\0{exercise}\0{owner}"
