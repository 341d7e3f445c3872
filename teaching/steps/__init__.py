"""Where each step of an activity stands, as read from the learner's records."""
