"""The services for backups."""
