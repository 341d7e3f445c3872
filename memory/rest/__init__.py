"""Memory's REST routes."""
