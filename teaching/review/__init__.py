"""Planning a session from memory: its checks, how it opens, and proposals for more."""
