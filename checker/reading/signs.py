"""Brings typed text to one set of signs, and finds its brackets."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from checker.errors import UnreadableError
from reference.text import _

MAX_DEPTH = 20
CLOSERS = {"(": ")", "[": "]", "{": "}"}
TOO_DEEP = _("The brackets go deeper than the limit of 20 levels.")

# Unicode's own folding will not do: it makes 52 of 5², and 11/2 of 1½.
_ALIKE = {
    "-": "−–—‐‑﹣",
    "*": "×·⋅∙•∗✕✖",
    "/": "÷∕⁄",
    "≈": "~～∼≃≅≒",
    ".": "。",
    ", ": "、",
    "[": "【〔",
    "]": "】〕",
    "|": "∣│丨",
    ":": "∶﹕",
    '"': "“”",
    "'": "‘’",
    "∅": "⌀",
    "...": "…",
    " ": "\t\n\r\u00a0\u2002\u2003\u2009\u202f\u3000",
    "": "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufe0f",
}
_SIGNS = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_SIGNS |= {ord(sign): plain for plain, signs in _ALIKE.items() for sign in signs} | dict.fromkeys(
    map(ord, "`$"), ""
)
_LATEX = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"\\[()\[\]!]|\\(?:left|right|[bB]igg?[lr]?|displaystyle|boxed)(?![a-z])": "",
        r"\\[,;: ]|\\q?quad": " ",
        r"\\(?:text|mathrm|mathbf|operatorname)\s*\{([^{}]*)\}": r"\1",
        r"\\(?:times|cdot|ast)(?![a-z])": "*",
        r"\\div": "/",
        r"\\(?:approx|simeq|sim)": "≈",
        r"\\(?:[lr]?vert|mid)": "|",
        r"\\(?:emptyset|varnothing)": "∅",
        r"\\cup": "∪",
        r"\\l?dots": "...",
        r"\{,\}": ",",
        r"\\([{}%|]|max|min)": r"\1",
        r"\\[dtc]?frac\s*(\d)": r"\\frac{\1}",
        r"\\[dtc]frac": r"\\frac",
    }.items()
]
_TO_REWRITE = re.compile(r"\\(?!frac\{|sqrt)|\{,\}")
_BRACKET = re.compile(r"[()\[\]{}]")


def plain_signs(text: str) -> str:
    """The text with full-width and typeset signs in ASCII, and LaTeX's layout commands gone."""
    text = text.translate(_SIGNS)
    if _TO_REWRITE.search(text):
        for pattern, plain in _LATEX:
            text = pattern.sub(plain, text)
    return text.strip()


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """A name as it is compared: x₁, x_1 and ｘ１ are all x1. Letter case is kept."""
    return " ".join(unicodedata.normalize("NFKC", name.translate(_SIGNS)).replace("_", "").split())


def excerpt(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def unclosed(bracket: str) -> UnreadableError:
    return UnreadableError(_("The bracket “{bracket}” is never closed.", bracket=bracket))


def unopened(bracket: str, before: str) -> UnreadableError:
    return UnreadableError(
        _("The bracket “{bracket}” after “{before}” has no partner.", bracket=bracket, before=before[-20:])
    )


def pieces(text: str) -> list[str]:
    """The text cut at its outermost brackets. Odd places hold the bracketed parts, brackets included."""
    found, start = [], 0
    opened: list[str] = []
    for match in _BRACKET.finditer(text):
        bracket, at = match[0], match.start()
        if bracket in CLOSERS:
            if not opened:
                found.append(text[start:at])
                start = at
            opened.append(bracket)
            if len(opened) > MAX_DEPTH:
                raise UnreadableError(TOO_DEEP)
        elif not opened or CLOSERS[opened.pop()] != bracket:
            raise unopened(bracket, text[:at])
        elif not opened:
            found.append(text[start : at + 1])
            start = at + 1
    if opened:
        raise unclosed(text[start : start + 12])
    return [*found, text[start:]]


def inside(text: str) -> str | None:
    """What one pair of brackets round the whole text holds, if there is such a pair."""
    if text[:1] not in CLOSERS:
        return None
    parts = pieces(text)
    return text[1:-1].strip() if len(parts) == 3 and not parts[2] else None


def split_outside(text: str, separator: re.Pattern[str]) -> list[str]:
    """The text split at each separator that stands outside all brackets. Empty parts are dropped."""
    parts = [""]
    for place, piece in enumerate(pieces(text)):
        first, *rest = [piece] if place % 2 else separator.split(piece)
        parts[-1] += first
        parts += rest
    return [stripped for part in parts if (stripped := part.strip())]
