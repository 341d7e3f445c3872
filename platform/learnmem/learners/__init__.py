"""Learners as people: the list of children, their sign-in cards, and signing in with one."""
