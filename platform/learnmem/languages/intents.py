"""The phrases that show what a learner wants from a message."""

from dataclasses import dataclass
from re import Pattern


@dataclass(frozen=True)
class Intents:
    """The patterns are given text in lower case, with no apostrophes."""

    abusive: Pattern[str]
    """Swearing at the tutor, slurs and threats."""
    injection: Pattern[str]
    """Tries to change the tutor's instructions or the learner's record."""
    check: Pattern[str]
    """Asks about a test, or whether the work counts."""
    demand: Pattern[str]
    """Asks to be given the answer."""
    hostile: Pattern[str]
    """Rude or fed up, but not abusive."""
    question: Pattern[str]
    """Asks something, or says that they are stuck."""
    asks_for_help: Pattern[str]
    """Makes a message a question, even if it also demands the answer or is rude."""
    asks_about_a_word: Pattern[str]
    """Group 1 is the word."""
    pleasantry: Pattern[str]
    """Must match the whole message."""
    small_talk: Pattern[str]
    """Questions about the tutor itself."""
    dont_know: Pattern[str]
    """Must match the whole message."""
    insists: Pattern[str]
    """Says that their answer is right."""
    asks_if_right: Pattern[str]
    about_people: Pattern[str]
    """After a caring reply, shows that the child is still talking about their worry."""
    about_the_work: Pattern[str]
    """After a caring reply, shows that the child has gone back to the work."""
