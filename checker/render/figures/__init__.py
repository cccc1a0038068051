"""Draws figures. `render.svg` and `render.sketch` are the ways in."""
