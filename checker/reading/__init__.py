"""Text in, values out: exercises, answer sheets and typed answers."""
