"""Keeping the table of difficulties, and stamping its figures on new work."""
