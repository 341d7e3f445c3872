"""Teaching's pages."""

from teaching.pages import (
    classes,
    editor,
    home,
    learner,
    library,
    log,
    marking,
    plan,
    portfolio,
    project,
    pupils,
    teams,
    topic_map,
    transfer,
    tutor,
)

__all__ = [
    "classes",
    "editor",
    "home",
    "learner",
    "library",
    "log",
    "marking",
    "plan",
    "portfolio",
    "project",
    "pupils",
    "teams",
    "topic_map",
    "transfer",
    "tutor",
]
