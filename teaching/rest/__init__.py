"""Teaching's REST routes."""

from teaching.rest import (
    activities,
    classroom,
    drafts,
    learning,
    marking,
    reports,
    review,
    transfer,
    tutor,
)

__all__ = [
    "activities",
    "classroom",
    "drafts",
    "learning",
    "marking",
    "reports",
    "review",
    "transfer",
    "tutor",
]
