"""The platform's pages."""

from learnmem.pages import (
    account,
    background,
    backups,
    cards,
    children,
    history,
    learners,
    monitoring,
    people,
    settings,
    signin,
    standards,
    tokens,
)

__all__ = [
    "account",
    "background",
    "backups",
    "cards",
    "children",
    "history",
    "learners",
    "monitoring",
    "people",
    "settings",
    "signin",
    "standards",
    "tokens",
]
