"""The services for learners and their sign-in cards."""
