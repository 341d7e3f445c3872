"""Projects, with their goals, shares, classes and learners. Access is decided here."""
