"""The connected components of a graph."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

Node = TypeVar("Node")


def components(
    names: Sequence[Node], neighbours: Callable[[Node], Iterable[Node]]
) -> tuple[tuple[Node, ...], ...]:
    """The groups that links join, each in the order of `names`, and listed by their first names.

    A link counts even if only one of its ends lists it. Neighbours outside `names` are passed over.
    """
    group_of = {name: [name] for name in names}
    for name in names:
        for other in neighbours(name):
            if other in group_of and group_of[other] is not group_of[name]:
                small, large = sorted((group_of[name], group_of[other]), key=len)
                large += small
                group_of.update(dict.fromkeys(small, large))
    found: dict[int, list[Node]] = {}
    for name in names:
        found.setdefault(id(group_of[name]), []).append(name)
    return tuple(map(tuple, found.values()))
