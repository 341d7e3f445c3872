"""The platform's pages."""

from learnmem.pages import people, settings, signin

__all__ = ["people", "settings", "signin"]
