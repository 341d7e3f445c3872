"""What the services for templates take and return."""
