"""A learner disputes what is held about them, and an adult answers."""
