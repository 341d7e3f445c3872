"""The services for measures."""
