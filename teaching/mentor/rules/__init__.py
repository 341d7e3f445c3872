"""Pure rules for the code mentor: no Django, clock or I/O."""
