"""The words and patterns of each human language, and the choice of which language applies.

Each file here defines one topic as a frozen dataclass. Each folder is a language, with a file of
the same name for each topic that it supplies: `english/labels.py` holds `LABELS`, a `Labels`.
To add a language, add a folder. A topic that it leaves out comes from English.
"""

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import TypeVar

from learnmem.languages.answers import Answers
from learnmem.languages.labels import Labels

Part = TypeVar("Part")


@dataclass(frozen=True)
class Language:
    """Each topic is loaded when it is first used, because compiling patterns is slow."""

    name: str
    """The name of its folder."""

    @cached_property
    def answers(self) -> Answers:
        return self._load("answers", Answers)

    @cached_property
    def labels(self) -> Labels:
        return self._load("labels", Labels)

    def _load(self, topic: str, kind: type[Part]) -> Part:
        name = self.name if find_spec(f"{__name__}.{self.name}.{topic}") else DEFAULT.name
        part = getattr(import_module(f"{__name__}.{name}.{topic}"), topic.upper())
        if not isinstance(part, kind):
            raise TypeError(f"{topic.upper()} in {name}/{topic}.py must be a {kind.__name__}.")
        return part


DEFAULT = Language("english")


def current() -> Language:
    """Returns the language that the rules read text in. Call it on use, and not on import."""
    return DEFAULT
