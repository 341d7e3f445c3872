"""Projects, who holds which grants on them, their goals, and classes."""
