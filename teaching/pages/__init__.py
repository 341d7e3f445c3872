"""Teaching's pages."""

from teaching.pages import classes, home, learner, project

__all__ = ["classes", "home", "learner", "project"]
