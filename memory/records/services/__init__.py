"""The services for records."""
