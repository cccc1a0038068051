"""Values in, verdicts out. Nothing here knows a kind of exercise."""
