"""The services for concepts."""
