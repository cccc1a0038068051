"""The names of the objects, where `vary` asks for more or fewer of them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import count, islice
from string import ascii_lowercase, ascii_uppercase


def resized(names: Sequence[str], size: int, needed: Collection[str], taken: Collection[str]) -> list[str]:
    """So many names. The last of those not `needed` go first, and new ones carry on from the last."""
    spare = [name for name in reversed(names) if name not in needed] + list(reversed(names))
    dropped = set(islice(dict.fromkeys(spare), max(len(names) - size, 0)))
    used = {name.lower() for name in (*names, *taken)}
    new = (name for name in _successors(names[-1]) if name.lower() not in used)
    return [name for name in names if name not in dropped] + list(islice(new, max(size - len(names), 0)))


def _successors(last: str) -> Iterator[str]:
    for letters in ascii_uppercase, ascii_lowercase:
        if len(last) == 1 and last in letters:
            yield from letters[letters.index(last) :] + letters
    numbered = re.fullmatch(r"(.*?)([0-9]+)", last)
    stem, start = (numbered[1], int(numbered[2])) if numbered else ("P", 1)
    yield from (f"{stem}{number}" for number in count(start))
