"""Messages for people. They are put into a language only when they are rendered."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Message:
    """An English template, and what fills its `{places}`: text, numbers, formulas or other messages."""

    template: str
    values: Mapping[str, object]


def _(template: str, /, **values: object) -> Message:
    """Marks a message for translation. The template must be a literal, so that the tests find it."""
    return Message(template, values)


def braces(group: Iterable[str]) -> str:
    return "{" + ", ".join(group) + "}"


def all_braces(groups: Iterable[Iterable[str]]) -> str:
    return " ".join(map(braces, groups))


def nearest_word(word: str, words: Iterable[str], cutoff: float = 0.0) -> str | None:
    """The valid word that is most like a mistyped one."""
    folded = {candidate.casefold(): candidate for candidate in words}
    found = get_close_matches(word.casefold()[:80], folded, 1, cutoff)
    return folded[found[0]] if found else None
