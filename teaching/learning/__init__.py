"""The learner doing an activity: the next step, answers, hints and hand-ins."""
