"""Memory's REST routes."""

from memory.rest import disputes, erasure, memory, own, peers, sessions, workspace, xapi

__all__ = ["disputes", "erasure", "memory", "own", "peers", "sessions", "workspace", "xapi"]
