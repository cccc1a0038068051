"""Three ways to decide whether an answer equals a key, each from text to verdict."""

from __future__ import annotations

import logging

import sympy
from math_verify import LatexExtractionConfig, parse, verify

import checker
from benchmarks.answers import Case

logging.getLogger("math_verify").setLevel(logging.ERROR)
_LATEX_ONLY = [LatexExtractionConfig()]

MATH_VERIFY_COLD = r"""
from math_verify import LatexExtractionConfig, parse, verify
key, answer = (parse(text, [LatexExtractionConfig()]) for text in (r"$2\sqrt{2}$", r"$\sqrt{8}$"))
assert verify(key, answer)
"""


def clusterdrill(case: Case) -> bool:
    return checker.compare(f"${case.key.latex}$", f"${case.answer.latex}$").status == "right"


def math_verify(case: Case) -> bool:
    """At its quickest: its own notation, one extractor, no fallback and no alarms."""
    key, answer = (
        parse(f"${side.latex}$", _LATEX_ONLY, fallback_mode="no_fallback", parsing_timeout=None)
        for side in (case.key, case.answer)
    )
    return bool(verify(key, answer, timeout_seconds=None))


def simplify(case: Case) -> bool:
    """The text is our own, so `sympify` is safe here."""
    return bool(sympy.simplify(sympy.sympify(case.key.python) - sympy.sympify(case.answer.python)) == 0)


CONTENDERS = {"clusterdrill": clusterdrill, "Math-Verify": math_verify, "sympy.simplify": simplify}
