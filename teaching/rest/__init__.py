"""Teaching's REST routes."""

from teaching.rest import activities, learning, transfer

__all__ = ["activities", "learning", "transfer"]
