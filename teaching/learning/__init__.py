"""A learner at work. Where they stand is read from the records, so it holds on any device."""
