"""Pure rules for levels and review dates: no Django, clock or I/O."""
