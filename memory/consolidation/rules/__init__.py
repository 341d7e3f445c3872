"""Pure rules for summaries and inferences: no Django, clock or I/O."""
