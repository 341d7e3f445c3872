"""What the services for xAPI take and return."""
