"""The robot that a learner teaches, as it is authored."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from learnmem.schemas import Input, Name

Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]
Words = Annotated[list[Name], Field(min_length=1, max_length=30)]


class Stance(Input):
    """One answer to a key idea's question."""

    text: Name
    words: Words
    """Words or phrases by which a sentence is taken to teach this answer."""


class KeyIdea(Input):
    question: Sentence
    """The robot asks it as a leading question, and meets it again in its quiz."""
    objective: Literal["understand", "apply"] = "understand"
    about: Words
    """Words by which a sentence is taken to be about this idea."""
    right: Stance
    wrong: list[Stance] = Field(min_length=1, max_length=4)


class Robot(Input):
    facts: list[Sentence] = Field([], max_length=10)
    """What the robot believes at first. It may be nothing, or a misconception."""
    methods: list[Sentence] = Field([], max_length=5)
    """The worked methods or code that the robot has at first, right or wrong."""
    ideas: list[KeyIdea] = Field(min_length=1, max_length=8)
    further: Sentence
    """A "how" question that goes beyond the lesson."""
