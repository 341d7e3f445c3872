"""A ratio, such as 3:4. Any equal ratio is right. An author writes it as a `number`."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from learnmem import languages
from teaching.questions.kinds.base import Authored, BadKey, Key
from teaching.questions.kinds.display import gettext_noop
from teaching.questions.rules import disguises
from teaching.questions.rules.numbers import read_ratio, with_digits, write_number

Terms = tuple[Fraction, ...]
_TERM = r"\d{1,50}(?:\.\d{1,50})?"


@dataclass(frozen=True)
class RatioKey(Key):
    terms: Terms

    type = "ratio"
    is_numeric = True
    instruction = gettext_noop("Work it out, and type a ratio, like 2:5.")

    @classmethod
    def build(cls, authored: Authored) -> Key:
        if terms := read_ratio(authored.values[0]):
            return cls(terms)
        raise BadKey(gettext_noop("%r cannot be read as a ratio."), authored.values[0])

    def as_authored(self) -> dict[str, Any]:
        return {"type": "number", "value": str(self)}

    def read(self, text: str, prompt: str) -> Terms | None:
        """Copying the question's ratio is not an answer, unless the question offers options."""
        terms = read_ratio(text)
        offers_options = languages.current().answers.offers_options.search(prompt)
        is_copied = not offers_options and terms in map(read_ratio, _ratios_in(prompt))
        return (
            None if terms and is_copied and terms != self.terms and self.matches(terms) else terms
        )

    def matches(self, answer: Terms) -> bool:
        return len(answer) == len(self.terms) and self.gist(answer) == self.gist(self.terms)

    def gist(self, answer: Terms) -> str:
        return str([term / sum(answer) for term in answer])

    def __str__(self) -> str:
        return ":".join(write_number(term) for term in self.terms)

    def leaks_in_hint(self, text: str, prompt: str) -> bool:
        ratios = (read_ratio(each) for each in _ratios_in(with_digits(text)) if each not in prompt)
        return any(ratio and self.matches(ratio) for ratio in ratios)

    def leaks_in_reply(self, text: str, prompt: str) -> bool:
        """Also finds "3/4" and "3 cups for every 4"."""
        spelled = languages.current().answers.for_every.sub(":", disguises.in_digits(text))
        return self.leaks_in_hint(text, prompt) or self.leaks_in_hint(spelled, prompt)


def _ratios_in(text: str) -> list[str]:
    to = languages.current().answers.ratio_word
    return re.findall(rf"{_TERM}(?:(?: ?: ?| {to} ){_TERM})+", text)
