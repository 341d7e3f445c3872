"""The phrases that the guard refuses in a model's reply."""

from dataclasses import dataclass
from re import Pattern


@dataclass(frozen=True)
class Guard:
    """The patterns are given text with its case and apostrophes."""

    agrees: Pattern[str]
    """Tells the learner that they are right."""
    claims_a_record: Pattern[str]
    """Speaks of the learner's level, or says that something was recorded."""
    recalls: Pattern[str]
    """Refers to an earlier session. It must have no groups."""
    cites_a_page: Pattern[str]
