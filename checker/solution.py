"""The key of an exercise, as data."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from checker.exercise import Exercise
from checker.render.answers import answer_text, json_value


@dataclass(frozen=True)
class Solution:
    exercise: Exercise

    def answers(self, rounded: bool = False) -> dict[str, str]:
        """A sheet that earns full marks: each asked step, typed exactly or rounded."""
        rounding = self.exercise.tolerance if rounded else None
        return {step.name: answer_text(step.form, step.value, rounding) for step in self.exercise.asked}

    def to_dict(self) -> dict[str, Any]:
        return {
            "exercise": self.exercise.id,
            "steps": [
                {
                    "name": step.name,
                    "answer": answer_text(step.form, step.value),
                    "value": json_value(step.form, step.value),
                    "asked": step.name in self.exercise.marks,
                    "tie": step.tie,
                }
                for step in self.exercise.work.steps.values()
            ],
        }


def solve(exercise: Exercise) -> Solution:
    """The key, with every step, asked or not."""
    return Solution(exercise)
