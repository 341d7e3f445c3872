"""Showing work to another learner, and their critique of it."""
