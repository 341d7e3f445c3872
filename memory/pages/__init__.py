"""Memory's pages."""

from memory.pages import changing, deleting, looking, overseeing, peers, workspace

__all__ = ["changing", "deleting", "looking", "overseeing", "peers", "workspace"]
