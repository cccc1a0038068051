"""Checks exercise files before students see them. `validator.validate` runs every check."""
