"""The services for xAPI."""
