"""Faults under load, with real processes, and one checker of invariants after each."""
