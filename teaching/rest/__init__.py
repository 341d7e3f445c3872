"""Teaching's REST routes."""

from teaching.rest import activities, learning

__all__ = ["activities", "learning"]
