"""Memory's REST routes."""

from memory.rest import (
    concepts,
    disputes,
    erasure,
    memory,
    own,
    peers,
    safety,
    sessions,
    workspace,
    xapi,
)

__all__ = [
    "concepts",
    "disputes",
    "erasure",
    "memory",
    "own",
    "peers",
    "safety",
    "sessions",
    "workspace",
    "xapi",
]
