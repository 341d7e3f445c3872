"""Review inside later activities, and proposals for more of it."""
