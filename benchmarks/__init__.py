"""Measurements of speed. docs/benchmarks.md has the figures and the method."""
