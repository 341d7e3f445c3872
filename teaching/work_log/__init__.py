"""The log of work done away from the screen."""
