"""Teach-back: the learner teaches a robot that knows only what it was told.

It keeps nothing of its own. What the robot knows is read from records that cite the learner's
messages, so forgetting a message makes it forget too.
"""
