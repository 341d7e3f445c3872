"""The services for accounts and signing in."""
