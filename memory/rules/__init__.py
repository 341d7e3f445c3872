"""The rules of judging: pure functions over frozen dataclasses, with no Django, clock or I/O."""
