"""Memory's REST routes."""

from memory.rest import erasure, memory, own, sessions

__all__ = ["erasure", "memory", "own", "sessions"]
