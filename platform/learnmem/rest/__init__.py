"""The platform's REST routes."""

from learnmem.rest import goals, oversight, people, projects, standards, tokens

__all__ = ["goals", "oversight", "people", "projects", "standards", "tokens"]
