"""Pages for learners and their sign-in cards."""
