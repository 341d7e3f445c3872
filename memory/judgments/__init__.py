"""Goal states: the rules' tallies, kept current with each write, and put into words."""
