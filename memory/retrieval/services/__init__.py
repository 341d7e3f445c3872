"""The services for context and search."""
