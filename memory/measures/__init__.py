"""Figures that attempts carry, such as a tempo, and how each changes over time."""
