"""The platform's pages."""

from learnmem.pages import (
    account,
    cards,
    children,
    history,
    people,
    settings,
    signin,
    standards,
    tokens,
)

__all__ = [
    "account",
    "cards",
    "children",
    "history",
    "people",
    "settings",
    "signin",
    "standards",
    "tokens",
]
