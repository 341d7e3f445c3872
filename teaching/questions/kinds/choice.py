"""One right choice among several. It is answered with its text, since choices are shuffled."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from learnmem import languages
from learnmem.text.terms import query_terms, terms_of
from teaching.questions.kinds.base import Authored, BadKey, Key
from teaching.questions.kinds.display import PICK_ONE, Box, Editor, Widget, gettext_noop
from teaching.questions.rules.phrases import has_phrase, one_of, place_of, unquoted


def _without_the_right_choice(answer: dict[str, Any]) -> dict[str, Any]:
    return answer | {"choices": [each for each in answer["choices"] if each != answer["value"]]}


def _with_the_right_choice(boxes: dict[str, Any]) -> dict[str, Any]:
    return boxes | {"choices": [boxes["value"], *(each.strip() for each in boxes["choices"])]}


@dataclass(frozen=True)
class ChoiceKey(Key):
    right: str
    choices: tuple[str, ...]

    type = "choice"
    is_picked = True
    instruction = gettext_noop("Pick one of the choices.")
    widget = Widget(PICK_ONE, gettext_noop("Choose one"))
    editor = Editor(
        gettext_noop("Multiple choice"),
        (
            Box(gettext_noop("The right choice")),
            Box(
                gettext_noop("The other choices"),
                gettext_noop("One to a line."),
                field="choices",
                name="answer_others",
                rows=3,
            ),
        ),
        place=20,
        to_boxes=_without_the_right_choice,
        from_boxes=_with_the_right_choice,
    )

    @classmethod
    def build(cls, authored: Authored) -> Key:
        right, choices = authored.values[0], authored.choices
        if len(choices) < 2 or len({choice.strip() for choice in choices}) < len(choices):
            raise BadKey(gettext_noop("Give at least two different choices."), field="choices")
        if right not in choices:
            raise BadKey(gettext_noop("The answer must be one of the choices, word for word."))
        return cls(right, choices)

    @property
    def guesses(self) -> int:
        return len(self.choices)

    def as_authored(self) -> dict[str, Any]:
        return super().as_authored() | {"choices": list(self.choices)}

    def offered(self, shuffle: Callable[[str], bytes]) -> list[str]:
        return sorted(self.choices, key=shuffle)

    def read(self, text: str, prompt: str) -> str | None:
        return one_of(self.choices, text)

    def matches(self, answer: str) -> bool:
        return answer == self.right

    def __str__(self) -> str:
        return self.right

    def leaks_in_hint(self, text: str, prompt: str) -> bool:
        return [each for each in self.choices if place_of(each, text) >= 0] == [self.right]

    def leaks_in_reply(self, text: str, prompt: str) -> bool:
        """A question may list every choice. Naming the right one, or all the others, is a leak."""
        words, said = languages.current().answers, unquoted(text, prompt)
        for question in re.findall(r"[^.!?]*\?", text):
            lists_all = all(has_phrase(question, choice) for choice in self.choices)
            if lists_all and not words.favours_a_choice.search(question):
                said = unquoted(text.replace(question, " "), prompt)
        others = [choice for choice in self.choices if choice != self.right]
        share = _share_said(self.right, said)
        return (
            has_phrase(said, self.right, loosely=True)
            or (share >= 0.75 and all(share > _share_said(each, said) for each in others))
            or all(has_phrase(said, choice) for choice in others)
            or bool(words.points_at_a_choice.search(text))
        )


def _share_said(choice: str, text: str) -> float:
    """Returns the share of a long choice's words that are in the text, in any order."""
    words = set(query_terms(choice))
    return len(words & set(terms_of(text))) / len(words) if len(words) > 2 else 0
