"""Teaching's pages."""

from teaching.pages import (
    classes,
    editor,
    home,
    learner,
    library,
    marking,
    plan,
    project,
    teams,
    transfer,
)

__all__ = [
    "classes",
    "editor",
    "home",
    "learner",
    "library",
    "marking",
    "plan",
    "project",
    "teams",
    "transfer",
]
