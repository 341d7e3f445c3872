"""Pure rules for the tutor: no Django, clock or I/O."""
