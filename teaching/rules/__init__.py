"""Marking, variants and the help ladder: pure functions, with no Django, clock or I/O."""
