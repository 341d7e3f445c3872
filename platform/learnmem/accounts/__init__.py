"""Adults' accounts: signing in, passwords, invitations and one-time links."""
