"""The services for sessions."""
