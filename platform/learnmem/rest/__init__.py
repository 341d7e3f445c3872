"""The platform's REST routes."""
