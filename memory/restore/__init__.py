"""Restoring a backup, and replaying the journal over it."""
