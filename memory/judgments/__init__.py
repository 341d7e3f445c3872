"""What the evidence says of each goal: its level, its estimate and when to review it."""
