"""The services for restoring a backup."""
