"""The services for marks."""
