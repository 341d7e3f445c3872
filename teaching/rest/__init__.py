"""Teaching's REST routes."""

from teaching.rest import activities, drafts, learning, marking, review, transfer

__all__ = ["activities", "drafts", "learning", "marking", "review", "transfer"]
