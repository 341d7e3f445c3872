"""The platform's pages."""

from learnmem.pages import history, people, settings, signin, standards

__all__ = ["history", "people", "settings", "signin", "standards"]
