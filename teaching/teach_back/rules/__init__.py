"""Pure rules for teaching the robot: no Django, clock or I/O."""
