"""The longer parts of the kinds: their algorithms and their steps, some of them shared."""
