"""The Typst compiler. It runs fixed templates only, and all that varies reaches them as JSON."""

from __future__ import annotations

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any
from unicodedata import east_asian_width

from checker.errors import InputError

if TYPE_CHECKING:
    from typst import Compiler

_TEMPLATES = Path(__file__).parent / "templates"
_PIXELS_PER_INCH = 144
_MOST_NAMED = 5
_CHINESE_FONT = (
    "Install Noto Sans CJK SC or WenQuanYi Micro Hei "
    "(on Debian or Ubuntu: apt install fonts-noto-cjk, or fonts-wqy-microhei)"
)
_OTHER_FONT = "Install a font that has it, such as one of the Noto family (apt install fonts-noto)"


class MissingFontError(InputError):
    """Text that would print as boxes."""


def is_installed() -> bool:
    return find_spec("typst") is not None


def require() -> None:
    if not (is_installed() and find_spec("pypdf")):
        raise InputError(
            'PDF needs the "pdf" extra. In the clusterdrill folder, run: pip install ".[pdf]". '
            'Or use "export html", and print from a browser.'
        )


def pdf(data: object, tagged: bool) -> bytes:
    return _compile("paper.typ", data, format="pdf", pdf_tags=tagged)


def png(svg: str) -> bytes:
    return _compile("figure.typ", svg, format="png", ppi=_PIXELS_PER_INCH)


def check_fonts(data: object, file: object = None) -> None:
    """Raises `MissingFontError` unless every character in the data can be printed."""
    letters = sorted(letter for letter in set(json.dumps(data, ensure_ascii=False)) if not letter.isascii())
    missing = [letter for letter in letters if not _prints(letter)]
    if missing:
        named = ", ".join(f"“{letter}” (U+{ord(letter):04X})" for letter in missing[:_MOST_NAMED])
        more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
        is_chinese = any(letter.isalpha() and east_asian_width(letter) == "W" for letter in missing)
        advice = _CHINESE_FONT if is_chinese else _OTHER_FONT
        raise MissingFontError(f"no installed font can print {named}{more}. {advice}, or use HTML.", file)


@cache
def _prints(letter: str) -> bool:
    """Typst prints a box for a missing glyph, with no warning, except in PDF/A, which forbids that."""
    from typst import TypstError

    try:
        _compile("glyph.typ", letter, format="pdf", pdf_standards="a-2b")
    except TypstError:
        return False
    return True


def _compile(template: str, data: object, **options: Any) -> bytes:
    inputs = {"data": json.dumps(data, ensure_ascii=False)}
    compiled = _compiler().compile(_source(template), sys_inputs=inputs, **options)
    assert isinstance(compiled, bytes)
    return compiled


@cache
def _source(template: str) -> bytes:
    return (_TEMPLATES / template).read_bytes()


@cache
def _compiler() -> Compiler:
    from typst import Compiler

    return Compiler(root=_TEMPLATES)
