"""Teaching's pages."""

from teaching.pages import classes, home, learner, project, transfer

__all__ = ["classes", "home", "learner", "project", "transfer"]
