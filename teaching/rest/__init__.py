"""Teaching's REST routes."""
