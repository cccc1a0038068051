"""Reads clustering exercises, and marks answers to them as a careful teacher does."""

from checker.bank import load
from checker.errors import ExerciseError, InputError, SheetError
from checker.exercise import Exercise
from checker.marking.marker import check, compare
from checker.marking.report import Report
from checker.solution import Solution, solve

__all__ = [
    "Exercise",
    "ExerciseError",
    "InputError",
    "Report",
    "SheetError",
    "Solution",
    "check",
    "compare",
    "load",
    "solve",
]
