"""The words that label a child's ability or "learning style"."""

from dataclasses import dataclass
from re import Pattern


@dataclass(frozen=True)
class Labels:
    label: Pattern[str]
    """Is searched for in text as it was written. The whole match is reported as the label."""
