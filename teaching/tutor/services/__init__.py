"""The services for the tutor."""
