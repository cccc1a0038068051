import math
import random
from fractions import Fraction
from itertools import combinations

import pytest

from reference.exact import sqrt
from reference.figures import Bars, Dendrogram, Network, Plot
from reference.text import Message

CAPTION = Message("A figure", {})
LONG = ["北京市海淀区中关村", "上海", "Llanfairpwllgwyngyllgogerychwyrndrobwll", "WWW MMM"]


def scattered(count, span, size=2):
    dice = random.Random(count)
    return {f"P{i}": tuple(dice.randint(0, span) for _ in range(size)) for i in range(count)}


def chain(names, heights):
    return [(tuple(names[:i]), (names[i],), height) for i, height in enumerate(heights, 1)]


def circle(x, y, radius):
    return [(x + radius * math.cos(t / 10), y + radius * math.sin(t / 10)) for t in range(63)]


HUNDRED = scattered(100, 30)
NAMES = list(HUNDRED)
AWKWARD = {
    "a hundred points": Plot(CAPTION, HUNDRED, [tuple(NAMES[i::10]) for i in range(9)], list("abcdefghi")),
    "a crowded line": Plot(CAPTION, scattered(60, 20, 1), centres={"c1": (3,), "c2": (3,)}),
    "one place": Plot(CAPTION, dict.fromkeys("ABCDEFGHIJKL", (1, 1)), centres={"c1": (1, 1), "c2": (1, 1)}),
    "nearly one place": Plot(
        CAPTION, {**{f"P{i}": (Fraction(i, 50), 0) for i in range(20)}, "far": (30, 30)}
    ),
    "long names": Plot(CAPTION, dict(zip(LONG, [(1, 1), (1, 1), (2, 1), (-3, 2)], strict=True))),
    "huge": Plot(CAPTION, {"A": (10**400, 0), "B": (-3 * 10**400, sqrt(2) * 10**400)}),
    "tiny": Plot(CAPTION, {"A": (Fraction(1, 10**400), 0), "B": (0, Fraction(-2, 10**400))}),
    "far from zero": Plot(CAPTION, {"A": (10**20 + 1, sqrt(2)), "B": (10**20 + 5, 3)}),
    "one point": Plot(CAPTION, {"A": (0, 0)}),
    **{
        f"every field in {size}": Plot(
            CAPTION,
            {"A": (1, 1)[:size], "B": (2, 2)[:size], "C": (5, 3)[:size]},
            groups=[("A", "B"), ()],
            legend=["core", "border"],
            centres={"c1": (4, 1)[:size]},
            arrows=[((1, 1)[:size], (4, 1)[:size])],
            links=[("A", "B")],
            outlines=[circle(1, 1, 1.5)],
            boxes=[((0, 0)[:size], (2, 2)[:size])],
            lattice=((0, 0)[:size], (2, 1)[:size]),
        )
        for size in (1, 2)
    },
    "falling heights": Dendrogram(CAPTION, "ABCD", chain("ABCD", [10, 9, 15]), Fraction(19, 2), 1),
    "long leaves": Dendrogram(CAPTION, LONG, chain(LONG, [1, sqrt(2), 5]), 3, 2),
    "many leaves": Dendrogram(CAPTION, NAMES, chain(NAMES, range(99)), 50),
    "similarities": Dendrogram(CAPTION, "ABC", chain("ABC", [7, -2]), 3, similarity=True),
    "no height": Dendrogram(CAPTION, "AB", chain("AB", [0])),
    "every edge": Network(
        CAPTION, "ABCDEFGH", [(a, b, Fraction(ord(a), ord(b))) for a, b in combinations("ABCDEFGH", 2)]
    ),
    "many nodes": Network(CAPTION, NAMES[:60] + LONG, [("P0", "P1", None)], [("P0",), ("P1",)], LONG[:2]),
    "bars": Bars(CAPTION, {LONG[0]: (1, 0, -300000, sqrt(2)), "y": (0, 0, 0, Fraction(1, 3))}),
    "empty bars": Bars(CAPTION, {"x": (0, 0, 0)}),
}


@pytest.fixture(params=AWKWARD)
def awkward(request):
    """Each figure that is hard to draw."""
    return AWKWARD[request.param]


@pytest.fixture
def figures():
    return AWKWARD
