"""What a student may type in place of an answer."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple
from unicodedata import normalize

from reference.document import Table
from reference.text import _

Verb = Literal["hint", "formula", "working", "skip", "back", "question", "save", "quit", "help"]
_WORDS: dict[Verb, str] = {
    "hint": "hint 提示 ?",
    "formula": "formula 公式",
    "working": "working work solution reveal 过程",
    "skip": "skip next 跳过",
    "back": "back 返回",
    "question": "question show 题目",
    "save": "save 保存",
    "quit": "quit exit 退出",
    "help": "help 帮助",
}
_VERBS = {word: verb for verb, words in _WORDS.items() for word in words.split()}
_INITIALS: dict[str, Verb] = {
    "h": "hint",
    "f": "formula",
    "w": "working",
    "s": "skip",
    "b": "back",
    "q": "quit",
}
HELP = Table(
    [_("Command"), _("What it does")],
    [
        ["hint", _("Says where to look. Asked again, it gives the formula, and then the working.")],
        ["formula", _("Gives the general formula.")],
        ["working", _("Works this step in full.")],
        ["skip", _("Goes on to the next step, as Enter on its own does.")],
        ["back", _("Returns to the step before.")],
        ["question", _("Shows the question again.")],
        ["save FILE", _("Saves your answers so far as a sheet.")],
        ["quit", _("Stops, and gives your score.")],
    ],
)


class Command(NamedTuple):
    verb: Verb
    argument: str = ""


def read_command(line: str, names: set[str]) -> Command | None:
    """None for an answer. A word that is one of the `names` is an answer, unless a colon leads it."""
    if not line.strip():
        return Command("skip")
    first, *rest = line.split(maxsplit=1)
    word = normalize("NFKC", first).casefold()
    if word in {name.casefold() for name in names}:
        return None
    word = re.sub("^[:/]", "", word)
    verb = _VERBS.get(word) or _INITIALS.get(word)
    if verb is None or (rest and verb != "save"):
        return None
    return Command(verb, "".join(rest).strip().strip("\"'"))
