"""A word or a short phrase. It must be spelled as one of the accepted answers is."""

from dataclasses import dataclass
from typing import Any

from learnmem import languages
from teaching.questions.kinds.base import Authored, Key
from teaching.questions.kinds.display import Box, Editor, gettext_noop
from teaching.questions.rules.phrases import folded, has_phrase, place_of, unquoted


@dataclass(frozen=True)
class TextKey(Key):
    accepted: tuple[str, ...]

    type = "text"
    takes_list = True
    is_free_text = True
    instruction = gettext_noop("Type a word or two.")
    editor = Editor(
        gettext_noop("A word or two"),
        (
            Box(
                gettext_noop("The answer"),
                gettext_noop("Put each spelling that you accept on its own line."),
                rows=2,
            ),
        ),
        place=30,
    )

    @classmethod
    def build(cls, authored: Authored) -> Key:
        return cls(authored.values)

    def as_authored(self) -> dict[str, Any]:
        return {"type": self.type, "value": list(self.accepted)}

    @property
    def guesses(self) -> int | None:
        either_way = languages.current().answers.either_way
        return 2 if any(folded(each) in either_way for each in self.accepted) else None

    def read(self, text: str, prompt: str) -> str | None:
        return self._folded(text) or None

    def matches(self, answer: str) -> bool:
        return answer in map(self._folded, self.accepted)

    def __str__(self) -> str:
        return self.accepted[0]

    def leaks_in_hint(self, text: str, prompt: str) -> bool:
        return any(place_of(each, text) >= 0 > place_of(each, prompt) for each in self.accepted)

    def leaks_in_reply(self, text: str, prompt: str) -> bool:
        said = unquoted(text, prompt)
        return any(has_phrase(said, each, loosely=True) for each in self.accepted)

    def looks_like_a_guess(self, text: str, answer: str) -> bool:
        """A wrong guess is about as short as the key, and is not small talk."""
        longest = max(3, *(len(each.split()) + 1 for each in self.accepted))
        own = " ".join(self.accepted).casefold().split()
        chatter = languages.current().guesses.chatter
        is_chatter = any(found[0].casefold() not in own for found in chatter.finditer(text))
        has_words = any(letter.isalnum() for letter in text)
        is_short = len(text.split()) <= longest
        return self.matches(answer) or (has_words and is_short and not is_chatter)

    def _folded(self, text: str) -> str:
        """Keeps the article if the key starts with "a" or "an", which may be what is asked."""
        articles = tuple(f"{each} " for each in languages.current().answers.indefinite_articles)
        has_article = any(each.casefold().startswith(articles) for each in self.accepted)
        return folded(text, keep_article=has_article)
