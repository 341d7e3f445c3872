"""The append-only log, and the sessions that its records belong to."""
