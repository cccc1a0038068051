"""Exercises as printed papers, Moodle questions and a Gradescope autograder. Nothing here knows a kind."""
