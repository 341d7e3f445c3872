"""Backups of a whole server, in one format for both databases."""
