"""The services for frameworks and standards."""
