"""Memory's pages."""

from memory.pages import changing, deleting, looking, overseeing, peers, safety, workspace, xapi

__all__ = ["changing", "deleting", "looking", "overseeing", "peers", "safety", "workspace", "xapi"]
