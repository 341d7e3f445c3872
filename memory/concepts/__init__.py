"""Concepts, for the code mentor: goals, with the learner's own reports on them.

There is no table here. Each report is a record, and the rest is read from those.
"""
