"""The phrases by which the robot understands what a learner teaches it."""

from collections.abc import Mapping
from dataclasses import dataclass
from re import Pattern


@dataclass(frozen=True)
class TeachBack:
    """The first four patterns are given lower case with no apostrophes, the rest text as typed."""

    reason: Pattern[str]
    """Gives a reason."""
    example: Pattern[str]
    """Gives an example."""
    question: Pattern[str]
    """Starts a question that may lack its question mark."""
    command: Pattern[str]
    """Starts an order to the robot."""
    steps: Pattern[str]
    """Lists steps in order."""
    clause_break: Pattern[str]
    """Splits a sentence into clauses. It must have no groups."""
    what_if: Pattern[str]
    """The end of a sentence that tells what would go wrong, and so is not what it teaches."""
    about_themselves: Pattern[str]
    """Starts a sentence about the learner, and not about the subject."""
    contracted_not: Pattern[str]
    """A verb joined to its negation, such as "doesn't"."""
    not_word: str
    """Replaces `contracted_not`."""
    denies_what_follows: tuple[str, ...]
    """Stemmed words that deny only what comes after them, as in "one thing not lots"."""
    denials: str
    """Words, with spaces between them, that deny an answer in the same clause."""
    filler: str
    """Words, with spaces between them, that say as little as the stop words do."""
    signs: Mapping[str, str]
    """One word for each of + - < <= and >."""
    asks_for_a_method: Pattern[str]
    asks_for_everything: Pattern[str]
    """Asks what the robot knows."""
