"""An activity as it is authored."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Discriminator, Field, StrictInt, StringConstraints, Tag

from learnmem.shapes import Id, Input, Label, Name, Text

MOST_STEPS = 500


def _as_text(value: object) -> object:
    return repr(value) if type(value) in (int, float) else value


Prompt = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=5000)]
Value = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=200),
    BeforeValidator(_as_text, json_schema_input_type=str | float),
]
Piece = Annotated[
    str,
    StringConstraints(min_length=1, max_length=500, pattern=r"\S"),
    BeforeValidator(_as_text, json_schema_input_type=str | float),
]
Pieces = Annotated[list[Piece], Field(min_length=1, max_length=20)]
OneOrMore = Annotated[
    Annotated[Piece, Tag("[one]")] | Annotated[Pieces, Tag("[many]")],
    Discriminator(lambda value: "[many]" if isinstance(value, list) else "[one]"),
]
Choices = Annotated[list[Value], Field(min_length=1, max_length=20)]


class Hint(Input):
    rung: StrictInt = Field(ge=0, le=7)
    text: Prompt


class AnswerKey(Input):
    type: Literal["number", "expression", "choice", "order", "text"]
    value: OneOrMore
    """A number, a ratio or a formula over `numbers`; an expression, plain or in LaTeX; the right
    choice; the things to order, in order; or a short text, or a list of those accepted."""
    unit: Label | None = None
    tolerance: Value | None = None
    choices: list[Piece] = Field([], max_length=20)


class WrongAnswer(Input):
    value: OneOrMore
    mistake: Name
    """What to call it when it recurs, such as "unit slip"."""
    feedback: Text = ""


class Variant(Input):
    """The same step in another setting. What it leaves out is taken from the step."""

    prompt: Prompt
    setting: Label | None = None
    numbers: dict[Name, Choices] = Field({}, max_length=6)
    """Names for `{...}` in the texts, each with the values that it may take."""
    words: dict[Name, Name] = Field({}, max_length=20)
    answer: AnswerKey | None = None
    hints: list[Hint] = Field([], max_length=8)
    wrong_answers: list[WrongAnswer] = Field([], max_length=10)


class Step(Variant):
    """With no `answer`, it asks for an explanation, which is kept ungraded."""

    title: Label = ""
    goals: list[Id] = Field([], max_length=20)
    variants: list[Variant] = Field([], max_length=10)
    max_rung: StrictInt = Field(7, ge=0, le=7)
    """The most help that the evidence plan allows."""


class Milestone(Input):
    title: Label = ""
    introduction: Text = ""
    steps: list[Step] = Field(min_length=1, max_length=MOST_STEPS)


class Plan(Input):
    title: Name
    question: Label = ""
    """The driving question."""
    milestones: list[Milestone] = Field(min_length=1, max_length=50)
