"""An exercise that has been read and solved."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from checker.language import translate
from checker.reading.step_names import StepNames
from checker.tolerance import Tolerance
from reference.exact import Rational, Real
from reference.given import Entry
from reference.problem import Problem
from reference.steps import Step, Work


def in_language(texts: Mapping[str, str], lang: str) -> str:
    """An author's text in the language asked for, or else in the one that they wrote."""
    return texts.get(lang) or next(iter(texts.values()), "")


@dataclass(frozen=True, eq=False)
class Exercise:
    id: str
    path: Path | None
    tree: Entry  # the whole file, with its lines
    kind: str
    problem: Problem
    work: Work
    texts: Mapping[str, Mapping[str, str]]  # `title`, `story` and `source`, each by language
    marks: Mapping[str, Rational]  # the asked steps, in order
    carried: Rational
    tolerance: Tolerance

    def title(self, lang: str = "en") -> str:
        return self.text("title", lang) or translate(self.problem.title.template, lang)

    def text(self, key: str, lang: str = "en") -> str:
        return in_language(self.texts.get(key, {}), lang)

    @cached_property
    def asked(self) -> list[Step[Any]]:
        return [self.work.steps[name] for name in self.marks]

    @cached_property
    def out_of(self) -> Rational:
        return sum(self.marks.values())

    @cached_property
    def names(self) -> StepNames:
        return StepNames(self.work.steps)

    @cached_property
    def fingerprint(self) -> str:
        """Ten letters that change with the kind and the data alone. Stored sheets rely on this recipe."""
        from hashlib import sha256

        given = sorted((key, _canonical(entry)) for key, entry in self.tree["given"].mapping().items())
        digest = sha256("\n".join([self.kind, *map("=".join, given)]).encode()).digest()
        return "".join("abcdefghjkmnpqrstuvwxyz"[byte % 23] for byte in digest[:10])


def _canonical(entry: Entry) -> str:
    """The data as text in which 0.50, 1/2 and [0.5] are the same."""
    if isinstance(entry.raw, dict):
        return "{" + ",".join(f"{key}:{_canonical(item)}" for key, item in entry.raw.items()) + "}"
    if isinstance(entry.raw, list):
        items = ",".join(map(_canonical, entry.raw))
        return items if len(entry.raw) == 1 else f"[{items}]"
    if entry.as_number is None or isinstance(entry.as_number, Real):
        return entry.raw.replace(" ", "")
    return str(entry.as_number)
