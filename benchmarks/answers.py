"""Generated keys and answers that never repeat. Every other answer is wrong."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import NamedTuple

_SQUARE_FREE = [n for n in range(2, 400) if all(n % (d * d) for d in range(2, 20))]


class Written(NamedTuple):
    latex: str
    python: str


class Case(NamedTuple):
    key: Written
    answer: Written
    right: bool


def _over(top: Written, bottom: int) -> Written:
    return Written(rf"\frac{{{top.latex}}}{{{bottom}}}", f"({top.python})/{bottom}")


def _whole(n: int) -> Written:
    return Written(str(n), str(n))


def _root(radicand: int, times: int = 1) -> Written:
    return Written(rf"{times if times > 1 else ''}\sqrt{{{radicand}}}", f"{times}*sqrt({radicand})")


def _sum(terms: list[Written]) -> Written:
    return Written("+".join(term.latex for term in terms), "+".join(term.python for term in terms))


def _fraction(draw: Random, off: int) -> tuple[Written, Written]:
    top, bottom, times = draw.randint(1, 999), draw.randint(2, 999), draw.randint(2, 9)
    return _over(_whole(top), bottom), _over(_whole(top * times + off), bottom * times)


def _one_root(draw: Random, off: int) -> tuple[Written, Written]:
    radicand, times = draw.choice(_SQUARE_FREE), draw.randint(2, 40)
    return _root(radicand, times), _root(radicand * times**2 + off)


def _sum_of_roots(draw: Random, off: int) -> tuple[Written, Written]:
    radicands, whole, bottom = (
        draw.sample(_SQUARE_FREE, draw.randint(2, 4)),
        draw.randint(1, 9),
        draw.randint(2, 9),
    )
    key = _over(_sum([*map(_root, radicands), _whole(whole)]), bottom)
    doubled = [_root(4 * radicand + off * (not place)) for place, radicand in enumerate(radicands)]
    return key, _over(_sum([_whole(2 * whole), *reversed(doubled)]), 2 * bottom)


FAMILIES: dict[str, Callable[[Random, int], tuple[Written, Written]]] = {
    "fractions": _fraction,
    "roots": _one_root,
    "sums of roots": _sum_of_roots,
}


def cases(family: str, count: int, draw: Random) -> list[Case]:
    """No key comes twice, so no cache of parsed text can help any contender."""
    found: dict[Written, Case] = {}
    while len(found) < count:
        off = len(found) % 2
        key, answer = FAMILIES[family](draw, off)
        found.setdefault(key, Case(key, answer, not off))
    return list(found.values())
