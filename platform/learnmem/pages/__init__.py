"""The platform's pages."""

from learnmem.pages import history, people, settings, signin

__all__ = ["history", "people", "settings", "signin"]
