"""The names of teaching methods: how they compare, and what help with no name is called."""

import re
from dataclasses import dataclass
from enum import StrEnum

from learnmem.vocabulary import Assistance, Mode


class Method(StrEnum):
    """The methods of the built-in tutor. An outside coach may name any other."""

    HINT = "hint"
    QUESTION = "guiding question"
    EXPLANATION = "explanation"
    WORKED_EXAMPLE = "worked example"
    INQUIRY = "inquiry"
    PROJECT_LINK = "link to the project"
    TEACH_BACK = "teach back"
    ANSWER = "answer shown"


@dataclass(frozen=True)
class Direction:
    """An adult's instruction or preference."""

    record: str | None
    """None if it is in another Project."""
    text: str
    method: str
    goals: list[str]


@dataclass(frozen=True)
class MethodResults:
    """How often the next try was right after a method."""

    record: str | None
    """None if it is in another Project."""
    goals: list[str]
    method: str
    tried: int
    right: int


_BY_RUNG = {
    2: Method.HINT,
    3: Method.QUESTION,
    4: Method.EXPLANATION,
    5: Method.WORKED_EXAMPLE,
    6: Method.WORKED_EXAMPLE,
    7: Method.ANSWER,
}
_BY_MODE: dict[str, Method] = {
    Mode.SOCRATIC: Method.QUESTION,
    Mode.MENTOR: Method.QUESTION,
    Mode.DIRECT: Method.EXPLANATION,
    Mode.PBL: Method.PROJECT_LINK,
}
_BY_ASSISTANCE: dict[str | None, Method] = {
    Assistance.HINT: Method.HINT,
    Assistance.WORKED_EXAMPLE: Method.WORKED_EXAMPLE,
    Assistance.ANSWER_SHOWN: Method.ANSWER,
}


def method_key(name: str) -> str:
    """Returns what names are compared by, so "Worked  example" is "worked_example"."""
    return re.sub(r"[\s_-]+", "", name.casefold())


def method_of_rung(rung: int | None) -> Method | None:
    """Encouraging and restating, at rungs 0 and 1, are no method."""
    return _BY_RUNG.get(rung or 0)


def unnamed_method(mode: str | None, rung: int | None, assistance: str | None) -> str | None:
    """Returns the method of help that names none, from the most telling thing that it does say."""
    if rung is not None and rung not in _BY_RUNG:
        return None
    if mode and assistance not in (Assistance.WORKED_EXAMPLE, Assistance.ANSWER_SHOWN):
        return _BY_MODE.get(mode, mode.replace("_", " "))
    return method_of_rung(rung) or _BY_ASSISTANCE.get(assistance)
