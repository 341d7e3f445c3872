"""What the service for marking again takes."""

from dataclasses import dataclass

from learnmem.vocabulary import Form, Outcome


@dataclass(frozen=True)
class Remarking:
    """How an attempt, or help, stands under a corrected answer key."""

    record: str
    is_moot: bool
    """It came about only because a right answer was refused, so it shows nothing."""
    outcome: Outcome | None = None
    """This and the rest are for an attempt."""
    mistake: str | None = None
    form: Form | None = None
    choices: int | None = None
