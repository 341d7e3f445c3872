"""Where a learner stands. It is read from their records, so it holds on any device."""
