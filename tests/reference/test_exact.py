import random
from fractions import Fraction
from itertools import permutations

import pytest
import sympy

from reference.exact import TooLargeError, compare, divide, floor, magnitude, power, round_to, sqrt
from reference.pairing import cheapest_pairing


def test_signs_agree_with_sympy_on_random_sums_of_roots():
    draw = random.Random(1)
    for _ in range(200):
        terms = [(Fraction(draw.randint(-4, 4), 2), draw.choice([2, 8, 18, 3, 12])) for _ in range(3)]
        ours = sum(times * sqrt(radicand) for times, radicand in terms)
        assert compare(ours, 0) == sympy.sign(sum(sympy.Rational(t) * sympy.sqrt(r) for t, r in terms))


def test_cancellation_that_floats_cannot_see():
    big = 10**40
    assert sqrt(big**2 + 1) - big > 0
    assert sqrt(big**2 + 1) - big < Fraction(1, 2 * big)
    assert (big + sqrt(2)) - big == sqrt(2)
    assert float((big + sqrt(2)) - big) == pytest.approx(2**0.5)
    assert sqrt(big + 1) + sqrt(big - 1) < 2 * sqrt(big)


def test_division_by_a_hidden_zero_is_refused():
    with pytest.raises(ZeroDivisionError):
        divide(1, sqrt(8) - 2 * sqrt(2))


def test_a_huge_power_is_refused_before_it_is_computed():
    with pytest.raises(TooLargeError):
        power(7, 7**50)


@pytest.mark.parametrize(
    ("x", "places", "rounded"),
    [
        (Fraction("2.675"), 2, "2.68"),
        (Fraction("-0.125"), 2, "-0.13"),
        (sqrt(2) * sqrt(2) * Fraction(1, 16), 2, "0.13"),
        (sqrt(Fraction(1, 64) - Fraction(1, 10**50)), 2, "0.12"),
        (sqrt(12345678), -2, "3500"),
    ],
)
def test_halves_round_away_from_zero(x, places, rounded):
    assert round_to(x, places) == Fraction(rounded)


def test_floor_and_magnitude_at_their_boundaries():
    three = sqrt(3) * sqrt(27) * Fraction(1, 3)
    assert [floor(three), floor(-three), floor(three - Fraction(1, 10**30))] == [3, -3, 2]
    assert list(map(magnitude, (1, 999, Fraction(1, 10), Fraction(99, 1000), -sqrt(10**4 - 1)))) == [
        0,
        2,
        -1,
        -2,
        1,
    ]


def test_the_cheapest_pairing_is_that_of_brute_force():
    draw = random.Random(2)
    for _ in range(200):
        height, width = sorted(draw.choices(range(1, 6), k=2))
        costs = [draw.choices(range(6), k=width) for _ in range(height)]

        def cost(columns, costs=costs):
            return sum(row[column] for row, column in zip(costs, columns, strict=True))

        pairing = cheapest_pairing(costs)
        assert len(set(pairing)) == height
        assert cost(pairing) == min(map(cost, permutations(range(width), height)))
