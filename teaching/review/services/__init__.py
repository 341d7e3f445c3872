"""The services for review and proposals."""
