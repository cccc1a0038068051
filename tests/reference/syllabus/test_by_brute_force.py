"""Kinds that no library has: the marker is held to a list of every legal run."""

import random
from fractions import Fraction
from itertools import combinations, product
from statistics import mean, multimode

import pytest

import checker

NAMES = "ABCDEF"
SEEDS = range(12)


def scatter(seed, top=4):
    draw = random.Random(seed).randint
    return {name: [draw(0, top), draw(0, top)] for name in NAMES}


def manhattan(p, q):
    return sum(abs(x - y) for x, y in zip(p, q, strict=True))


def partitions(names):
    if not names:
        yield frozenset()
        return
    for rest in partitions(names[1:]):
        for group in [frozenset(), *rest]:
            yield rest - {group} | {group | {names[0]}}


def accepted(exercise, step, candidates, typed):
    def is_right(candidate):
        report = checker.check(exercise, {step: typed(candidate)})
        return next(marked.status for marked in report.steps if marked.name == step) == "right"

    return set(filter(is_right, candidates))


def in_braces(groups):
    return " ".join("{" + ",".join(group) + "}" for group in groups)


@pytest.mark.parametrize("seed", SEEDS)
def test_kmedoids_ends_wherever_best_swaps_lead(make, seed):
    points = scatter(seed)

    def cost(medoids):
        return sum(min(manhattan(point, points[m]) for m in medoids) for point in points.values())

    def ends(medoids):
        trials = [medoids - {out} | {new} for out in medoids for new in set(NAMES) - medoids]
        if (best := min(map(cost, trials))) >= cost(medoids):
            return {medoids}
        return {end for trial in trials if cost(trial) == best for end in ends(trial)}

    exercise = make("kmedoids", points=points, measure="manhattan", start=["A", "B", "C"])
    legal = ends(frozenset("ABC"))
    assert accepted(exercise, "medoids", map(frozenset, combinations(NAMES, 3)), " ".join) == legal
    assert accepted(exercise, "cost", range(20), str) == set(map(cost, legal))


@pytest.mark.parametrize("rule", ["centroid", "nearest"])
@pytest.mark.parametrize("seed", SEEDS[:5])
def test_incremental_ends_in_every_legal_partition(make, seed, rule):
    points = scatter(seed)

    def far(name, group):
        if rule == "nearest":
            return min(manhattan(points[name], points[other]) for other in group)
        return manhattan(points[name], [mean(Fraction(points[o][i]) for o in group) for i in (0, 1)])

    def placings(name, groups):
        least = min(far(name, group) for group in groups)
        homes = [group for group in groups if far(name, group) == least <= 2] or [frozenset()]
        return [groups - {home} | {home | {name}} for home in homes]

    legal = {frozenset([frozenset("F")])}
    for name in "EDCBA":
        legal = {after for groups in legal for after in placings(name, groups)}
    exercise = make(
        "incremental", points=points, measure="manhattan", threshold=2, order=list("FEDCBA"), rule=rule
    )
    assert accepted(exercise, "clusters", partitions(NAMES), in_braces) == legal


@pytest.mark.parametrize("seed", SEEDS)
def test_kprototypes_accepts_every_tie_of_points_and_of_modes(make, seed):
    draw = random.Random(seed)
    points = {name: [draw.randint(0, 4), draw.choice("xy"), draw.choice("uvw")] for name in NAMES}
    start = [[1, "x", "u"], [3, "y", "v"]]

    def far(p, q):
        return (p[0] - q[0]) ** 2 + 2 * ((p[1] != q[1]) + (p[2] != q[2]))

    def centres(group, old):
        numbers, *words = zip(*group or [old], strict=True)
        return product([mean(map(Fraction, numbers))], *map(multimode, words))

    exercise = make("kprototypes", points=points, categorical=[2, 3], gamma=2, start=start, rounds=1)
    nearest = [[i for i in (0, 1) if far(p, start[i]) <= far(p, start[1 - i])] for p in points.values()]
    for labels in product(*nearest):
        names = [[name for name, own in zip(NAMES, labels, strict=True) if own == i] for i in (0, 1)]
        groups = [[points[name] for name in group] for group in names]
        for moved in product(*map(centres, groups, start)):
            answers = {
                "round1.clusters": in_braces(filter(None, names)),
                "round1.centres": ", ".join("({}, {}, {})".format(*centre) for centre in moved[::-1]),
                "round1.cost": sum(
                    far(p, centre) for group, centre in zip(groups, moved, strict=True) for p in group
                ),
                "converged": "yes" if list(map(list, moved)) == start else "no",
            }
            assert checker.check(exercise, {name: str(a) for name, a in answers.items()}).missed == []


@pytest.mark.parametrize("seed", SEEDS)
def test_diana_accepts_every_legal_first_split(make, seed):
    points = scatter(seed, 3)

    def far(name, group):
        return mean([Fraction(manhattan(points[name], points[other])) for other in group - {name}] or [0])

    def splits(splinter):
        rest = frozenset(NAMES) - splinter
        gains = {name: far(name, rest) - far(name, splinter) for name in rest}
        if len(rest) == 1 or (splinter and max(gains.values()) <= 0):
            return {frozenset([splinter, rest])}
        return {
            end for name in rest if gains[name] == max(gains.values()) for end in splits(splinter | {name})
        }

    exercise = make("divisive", points=points, measure="manhattan")
    halves = [groups for groups in partitions(NAMES) if len(groups) == 2]
    assert accepted(exercise, "split1.clusters", halves, in_braces) == splits(frozenset())


def test_every_run_of_best_swaps_earns_full_marks_however_long(make):
    lengths = set()
    for seed in range(150):
        points = scatter(seed)

        def cost(medoids, points=points):
            return sum(min(manhattan(point, points[m]) for m in medoids) for point in points.values())

        def runs(medoids):
            trials = [medoids - {out} | {new} for out in medoids for new in set(NAMES) - medoids]
            best = [trial for trial in trials if cost(trial) == min(map(cost, trials)) < cost(medoids)]
            return [[medoids, *rest] for trial in best for rest in runs(trial)] or [[medoids]]

        exercise = make("kmedoids", points=points, measure="manhattan", start=["A", "B"])
        asked = sum(name.endswith(".medoids") for name in exercise.marks)
        for path in runs(frozenset("AB")):
            answers = {"start.cost": cost(path[0]), "medoids": " ".join(path[-1]), "cost": cost(path[-1])}
            for number, medoids in enumerate(path[1 : asked + 1], 1):
                answers |= {f"swap{number}.medoids": " ".join(medoids), f"swap{number}.cost": cost(medoids)}
            assert [step.name for step in checker.check(exercise, answers).missed] == [
                "start.clusters",
                "clusters",
            ]
            lengths.add(len(path) - 1 - asked)
    assert lengths >= {-1, 0, 1}  # shorter than the sheet, as long, and longer
