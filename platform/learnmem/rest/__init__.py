"""The platform's REST routes."""

from learnmem.rest import goals, people, projects, tokens

__all__ = ["goals", "people", "projects", "tokens"]
