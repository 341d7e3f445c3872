"""Memory's REST routes."""

from memory.rest import concepts, disputes, erasure, memory, own, peers, sessions, workspace, xapi

__all__ = [
    "concepts",
    "disputes",
    "erasure",
    "memory",
    "own",
    "peers",
    "sessions",
    "workspace",
    "xapi",
]
