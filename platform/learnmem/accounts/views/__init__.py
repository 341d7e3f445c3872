"""Pages for accounts and signing in."""
