"""The words and patterns of each human language, and the choice of which language applies.

Each file here but `patterns.py` defines one topic as a frozen dataclass. Each folder is a language,
with a file of the same name for each topic that it supplies: `english/labels.py` holds `LABELS`.
To add a language, add a folder with an `__init__.py`. A topic that it lacks comes from English.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from typing import TypeVar

from learnmem.languages.answers import Answers
from learnmem.languages.disguises import Disguises
from learnmem.languages.guard import Guard
from learnmem.languages.guesses import Guesses
from learnmem.languages.intents import Intents
from learnmem.languages.labels import Labels
from learnmem.languages.mentor import Mentor
from learnmem.languages.safety import Safety
from learnmem.languages.search import Search
from learnmem.languages.teach_back import TeachBack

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
    def disguises(self) -> Disguises:
        return self._load("disguises", Disguises)

    @cached_property
    def guard(self) -> Guard:
        return self._load("guard", Guard)

    @cached_property
    def guesses(self) -> Guesses:
        return self._load("guesses", Guesses)

    @cached_property
    def intents(self) -> Intents:
        return self._load("intents", Intents)

    @cached_property
    def labels(self) -> Labels:
        return self._load("labels", Labels)

    @cached_property
    def mentor(self) -> Mentor:
        return self._load("mentor", Mentor)

    @cached_property
    def safety(self) -> Safety:
        return self._load("safety", Safety)

    @cached_property
    def search(self) -> Search:
        return self._load("search", Search)

    @cached_property
    def teach_back(self) -> TeachBack:
        return self._load("teach_back", TeachBack)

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


@cache
def every() -> tuple[Language, ...]:
    """Returns one language for each folder, the default first. The safety screen tries them all."""
    names = [each.name for each in iter_modules(__path__) if each.ispkg]
    return (DEFAULT, *(Language(name) for name in names if name != DEFAULT.name))


def written_in(text: str) -> Language:
    """Returns the language with most common words in the text, or the default on a tie.

    The text must be in lower case, with no accents or apostrophes.
    """
    return max(every(), key=lambda language: len(language.safety.common_words.findall(text)))
