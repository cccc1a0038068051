"""Reads clustering exercises, and marks answers to them as a careful teacher does."""

from importlib import import_module
from typing import TYPE_CHECKING

from checker.bank import load
from checker.errors import ExerciseError, InputError, SheetError
from checker.exercise import Exercise
from checker.marking.marker import check, compare
from checker.marking.report import Report
from checker.parallel import all_cores
from checker.solution import Solution, solve

if TYPE_CHECKING:
    from checker.variants import VariantError, can_vary, draw, draw_batch, variant_text
    from checker.variants.folder import hand_out

__all__ = [
    "Exercise",
    "ExerciseError",
    "InputError",
    "Report",
    "SheetError",
    "Solution",
    "VariantError",
    "all_cores",
    "can_vary",
    "check",
    "compare",
    "draw",
    "draw_batch",
    "hand_out",
    "load",
    "solve",
    "variant_text",
]
_LAZY = dict.fromkeys(("VariantError", "can_vary", "draw", "draw_batch", "variant_text"), "checker.variants")
_LAZY["hand_out"] = "checker.variants.folder"


def __getattr__(name: str) -> object:
    """Imports the larger tools on first use, so that marking one sheet starts fast."""
    if name not in _LAZY:
        raise AttributeError(f"module 'checker' has no attribute '{name}'")
    return getattr(import_module(_LAZY[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_LAZY})
