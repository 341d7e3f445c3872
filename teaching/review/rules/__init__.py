"""Pure rules for review and proposals: no Django, clock or I/O."""
