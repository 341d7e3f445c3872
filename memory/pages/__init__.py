"""Memory's pages."""

from memory.pages import changing, deleting, looking

__all__ = ["changing", "deleting", "looking"]
