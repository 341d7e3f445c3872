"""Portfolios, and the map of a Project's goals."""
