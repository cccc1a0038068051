"""Numbers written in digits, with a point or a comma, and how many places they show."""

from __future__ import annotations

import re

from checker.errors import UnreadableError
from reference.exact import MAX_DIGITS, Rational, TooLargeError, quotient
from reference.text import _

DECIMAL = r"(?:[0-9]+(?:(?:[.,][0-9]+)+|\.(?!\.))?|[.,][0-9]+)(?:[eE][+-]?[0-9]+)?"
_GROUPED = re.compile(r"[1-9]\d{0,2}(?P<gap>[.,])\d{3}(?:(?P=gap)\d{3})*(?:(?!(?P=gap))[.,]\d*)?")


def read_decimal(text: str) -> tuple[Rational, int]:
    """The value of a `DECIMAL`, and the places that it shows."""
    if text.isdigit():
        return int(text), 0
    digits, _e, exponent = text.lower().partition("e")
    if "," in digits or digits.count(".") > 1:
        digits = _with_a_point(digits)
    whole, _point, part = digits.partition(".")
    top, places = int(whole + part), len(part) - int(exponent or 0)
    if abs(places) >= MAX_DIGITS:
        raise TooLargeError
    return quotient(top, 10**places) if places > 0 else top * 10**-places, places


def _with_a_point(digits: str) -> str:
    grouped = _GROUPED.fullmatch(digits)
    if digits.count(",") + digits.count(".") == 1:
        if grouped:
            raise UnreadableError(
                _(
                    "“{text}” could be {whole} or {decimal}. Type the one that you mean.",
                    text=digits,
                    whole=digits.replace(",", ""),
                    decimal=digits.replace(",", "."),
                )
            )
        return digits.replace(",", ".")
    if not grouped:
        raise UnreadableError(_("“{text}” has more than one decimal mark.", text=digits[:40]))
    return digits.replace(grouped["gap"], "").replace(",", ".")
