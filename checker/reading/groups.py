"""Typed sets, partitions and merges."""

from __future__ import annotations

import re

from checker.errors import UnreadableError
from checker.reading.names import Names, names_of
from checker.reading.signs import inside, pieces, split_outside
from reference.forms import Group, Groups, ordered
from reference.text import _

NOTHING = {"none", "empty", "nil", "∅", "ø", "φ", "-", "无", "空", "空集", "没有", "不存在"}
_CONNECTIVES = {"and", "with", "&", "和", "与"}
_WORD = r"[^\s,;|=:+∪(){}\[\]]"
_LABEL = re.compile(
    rf"(?:(?:cluster|group|class|簇|类)\s+|(?<!{_WORD})){_WORD}{{1,30}}\s?[=:]", re.IGNORECASE
)
_CALL = re.compile(rf"^{_WORD}{{1,30}}\([^()]{{1,60}}\)\s*=")
_NOISE = re.compile(r"(?:\b(?:noise|outliers?)|噪声点?)\s?[=:]\s?(?:\{[^{}]*\}|[^{};|=:]*)$", re.IGNORECASE)
_SUBSCRIPT = re.compile(r"_\{(\w+)\}")
_BETWEEN_NAMES = re.compile(r"[,;|+∪(){}\[\]]")
_BETWEEN_GROUPS = re.compile(r"[|;+∪]")
_EQUALS = re.compile(r"=>?|->|→")


def read_set(text: str, names: Group) -> Group:
    text = _LABEL.sub("", _tidy(text), 1)
    pieces(text)
    return ordered(_members(text, names_of(names)), names)


def read_partition(text: str, names: Group) -> Groups:
    """The groups that are not empty. A name may be in several, or in none: the marker judges that."""
    return tuple(ordered(group, names) for group in _groups(_tidy(text), names_of(names)) if group)


def without_noise(text: str) -> str:
    """Clusters that leave the noise out, less a last part that is labelled as the noise."""
    return _NOISE.sub("", text)


def read_merge(text: str, names: Group) -> Groups:
    """The two parts, or the whole as one group, or both with "=" between."""
    sides = split_outside(_tidy(text), _EQUALS)
    if len(sides) > 1 and re.fullmatch(r"[^\W\d]+\s?\d*", sides[0]) and not _all_names(sides[0], names):
        del sides[0]
    readings = [read_partition(side, names) for side in sides] or [()]
    if len({frozenset(sum(groups, ())) for groups in readings}) > 1:
        raise UnreadableError(_("The two sides of “=” hold different points."))
    groups = max(readings, key=len)
    return (
        (ordered(sum(groups, ()), names),) if len(groups) > 2 and len(max(groups, key=len)) == 1 else groups
    )


def _tidy(text: str) -> str:
    return _CALL.sub("", _SUBSCRIPT.sub(r"\1", " ".join(text.split()))).strip()


def _all_names(text: str, names: Group) -> bool:
    try:
        return bool(_members(text, names_of(names)))
    except UnreadableError:
        return False


def _groups(text: str, names: Names) -> list[list[str]]:
    while (inner := inside(text)) is not None and re.search(r"[|;+∪({\[]", inner):
        text = inner
    parts = split_outside(_LABEL.sub("|", text), _BETWEEN_GROUPS)
    if len(parts) == 1 and len(pieces(parts[0])) == 1:
        runs = _runs(parts[0], names)  # in `AB, CD` each run of letters is a group; `A, B` is one group
        return runs if any(len(run) > 1 for run in runs) else [_members(parts[0], names)]
    return [group for part in parts for group in _bracketed(part, names)]


def _bracketed(text: str, names: Names) -> list[list[str]]:
    """Each bracket is a group, and so is each name that stands between brackets."""
    parts = pieces(text)
    if len(parts) == 1:
        return [_members(text, names)]
    groups = [_members(part, names) for part in parts[1::2]]
    placed = {name for group in groups for name in group}
    for place in range(0, len(parts), 2):
        *before, last = parts[place].split(",")
        is_label = place < len(parts) - 1 and re.fullmatch(r"\s*[^\W\d]+\s?\d+\s*", last)
        if not (is_label and names.find(last.strip()) in {None, *placed}):
            before.append(last)
        groups += _runs(",".join(before), names)
    return groups


def _members(text: str, names: Names) -> list[str]:
    return [name for run in _runs(text, names) for name in run]


def _runs(text: str, names: Names) -> list[list[str]]:
    """The names in a text, with those that are typed together, as in `ABC`, in one list."""
    runs = []
    for part in _BETWEEN_NAMES.split(text):
        words = part.replace('"', " ").split()[::-1]
        while words:
            for count in range(min(names.most_words, len(words)), 0, -1):
                if name := names.find(" ".join(words[: -count - 1 : -1])):
                    runs.append([name])
                    del words[-count:]
                    break
            else:
                word = words.pop().strip("'")
                if word.lower() not in NOTHING and word not in _CONNECTIVES and word:
                    runs.append(_letters(word, names))
    return runs


def _letters(word: str, names: Names) -> list[str]:
    letters = [name for letter in word if (name := names.find(letter))] if names.one_letter else []
    return letters if len(set(letters)) == len(word) else [names.need(word)]
