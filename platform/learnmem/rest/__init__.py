"""The platform's REST routes."""

from learnmem.rest import cards, goals, oversight, people, projects, standards, tokens

__all__ = ["cards", "goals", "oversight", "people", "projects", "standards", "tokens"]
