"""One module for each kind of exercise, found by its name. Each sets `KIND` to its `Problem`."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from reference.problem import Problem


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(module.name.replace("_", "-") for module in iter_modules(__path__)))


def find(name: str) -> type[Problem]:
    kind: type[Problem] = import_module(f"{__name__}.{name.replace('-', '_')}").KIND
    return kind
