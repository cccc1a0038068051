"""Pairs two lists at the least total cost, in exact arithmetic."""

from __future__ import annotations

from collections.abc import Sequence

from reference.exact import Number


def cheapest_pairing(costs: Sequence[Sequence[Number]]) -> list[int]:
    """A column for each row, no two the same (the Hungarian method). Rows are no more than columns."""
    favourites = [row.index(min(row)) for row in costs]
    if len(set(favourites)) == len(costs):
        return favourites
    width = len(costs[0])
    row_price: list[Number] = [0] * len(costs)
    column_price: list[Number] = [0] * width
    owner: dict[int, int] = {}
    for start in range(len(costs)):
        slack = {j: costs[start][j] - column_price[j] for j in range(width)}
        came_from: dict[int, int | None] = dict.fromkeys(slack)
        visited: list[int] = []
        while True:
            column = min(slack, key=slack.__getitem__)
            least = slack.pop(column)
            row_price[start] += least
            for j in visited:
                row_price[owner[j]] += least
                column_price[j] -= least
            if column not in owner:
                break
            visited.append(column)
            row = owner[column]
            for j in slack:
                slack[j] -= least
                if (cost := costs[row][j] - row_price[row] - column_price[j]) < slack[j]:
                    slack[j], came_from[j] = cost, column
        while (before := came_from[column]) is not None:
            owner[column], column = owner[before], before
        owner[column] = start
    return sorted(owner, key=owner.__getitem__)
