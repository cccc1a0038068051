"""Figures in text."""

from __future__ import annotations

from checker.render.plain import sentence
from checker.render.wording import Wording
from reference.figures import Figure


def describe(figure: Figure, wording: Wording) -> str:
    return sentence(wording.inline(figure.caption))


def sketch(figure: Figure, wording: Wording, size: int) -> list[str]:
    return [describe(figure, wording)]
