"""The platform's pages."""

from learnmem.pages import (
    account,
    background,
    cards,
    children,
    history,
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
    "cards",
    "children",
    "history",
    "monitoring",
    "people",
    "settings",
    "signin",
    "standards",
    "tokens",
]
