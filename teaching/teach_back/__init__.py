"""Teach-back: the learner teaches a robot."""
