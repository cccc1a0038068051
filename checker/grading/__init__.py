"""Marks a whole class: from submissions as they arrive to a gradebook, feedback and a report."""
