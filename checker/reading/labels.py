"""The order that labels give to the entries of a row, as in `y = 3, x = 2`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TypeVar

from checker.errors import UnreadableError
from checker.reading.groups import read_set
from checker.reading.numbers import is_name
from checker.reading.signs import folded

T = TypeVar("T")
_LABEL = re.compile(r"[\s,;|]*([^\W\d][^=≈:]{0,60})[=≈:]")
_NUMBERED = re.compile(r"(?:c|m|μ|mu|γ|π|w|k|r|v|cent(?:re|er)|component) ?(\d{1,3})")
_AXES = ("x", "y", "z")


def as_labelled(items: Sequence[T], texts: Sequence[str], names: Sequence[str] = ()) -> list[T]:
    """The items, in the order of their texts' labels where every one has a label that says its place."""
    labels = []
    for text in texts:
        if not ((found := _LABEL.match(text)) and is_name(label := found[1].strip())):
            return list(items)
        labels.append(re.findall(r"\w+", label))
    shared = set.intersection(*map(set, labels)) if labels else set()
    telling = [" ".join(word for word in words if word not in shared) for words in labels]
    for places in [_by_name(text, names) for text in telling], list(map(_by_number, telling)):
        if -1 not in places and len(set(places)) == len(items):
            return [items[places.index(place)] for place in sorted(places)]
    return list(items)


def _by_name(label: str, names: Sequence[str]) -> int:
    """The place of its first name, or −1. In `v_A`, the name is the subscript."""
    for text in (label, label.rpartition("_")[2]) if names else ():
        try:
            return min(map(names.index, read_set(text, tuple(names))), default=-1)
        except UnreadableError:
            continue
    return -1


def _by_number(label: str) -> int:
    if (plain := folded(label).lower()) in _AXES:
        return _AXES.index(plain)
    return int(found[1]) if (found := _NUMBERED.fullmatch(plain)) else -1
