"""The job that turns records into summaries, inferences and a profile."""
