"""The services for jobs."""
