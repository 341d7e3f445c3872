"""A learner's own reports on the concepts that they study, and the `student` command."""
