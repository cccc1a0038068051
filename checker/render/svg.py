"""Figures as SVG."""

from __future__ import annotations

from html import escape

from checker.render.sketch import describe
from checker.render.wording import Wording
from reference.figures import Figure


def svg(figure: Figure, wording: Wording) -> str:
    title = escape(describe(figure, wording))
    return f'<svg xmlns="http://www.w3.org/2000/svg" role="img"><title>{title}</title></svg>'
