"""Many learners at once, against real processes over loopback HTTP."""
