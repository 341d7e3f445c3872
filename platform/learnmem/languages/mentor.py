"""The phrases that matter in a chat with the coding mentor."""

from dataclasses import dataclass
from re import Pattern


@dataclass(frozen=True)
class Mentor:
    """The patterns are given text as it was written."""

    no_output: Pattern[str]
    """The learner says that a command printed nothing, or skips it."""
    confused: Pattern[str]
    """The learner says that they do not understand."""
    says_to_run: Pattern[str]
    """A model's reply tells the learner to run something in backticks."""
