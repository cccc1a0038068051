"""Working through an exercise one step at a time, in the terminal."""
