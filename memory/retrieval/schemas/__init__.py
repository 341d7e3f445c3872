"""What the services for context and search take and return."""
