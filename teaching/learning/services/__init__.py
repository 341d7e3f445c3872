"""The services for doing an activity."""
