"""The services for summaries and inferences."""
