"""A learner at work: sessions, and the moves made in them."""
