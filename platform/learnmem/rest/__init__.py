"""The platform's REST routes."""

from learnmem.rest import (
    backups,
    cards,
    goals,
    learners,
    oversight,
    people,
    projects,
    standards,
    tokens,
)

__all__ = [
    "backups",
    "cards",
    "goals",
    "learners",
    "oversight",
    "people",
    "projects",
    "standards",
    "tokens",
]
