"""Teaching's REST routes."""

from teaching.rest import (
    activities,
    classroom,
    drafts,
    learning,
    marking,
    mentor,
    reports,
    review,
    teach_back,
    transfer,
    tutor,
)

__all__ = [
    "activities",
    "classroom",
    "drafts",
    "learning",
    "marking",
    "mentor",
    "reports",
    "review",
    "teach_back",
    "transfer",
    "tutor",
]
