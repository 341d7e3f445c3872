"""The services for saving records."""
