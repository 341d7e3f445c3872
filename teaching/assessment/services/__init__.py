"""The services for marking work."""
