"""Finds what a child said that is worth remembering: news of themselves, and not of the task.

A sentence needs two signs, such as being about the speaker, naming a time, or telling of something
that the session's questions do not. Working, answers and requests for help count against it.
"""

import re
from collections.abc import Collection, Set

from learnmem import languages
from learnmem.text.terms import fold, terms_of

ENOUGH = 3
_SENTENCE = re.compile(r"[^\n]+?(?:[.!?…]+(?=\s)|$|(?=\n))")
_WORD = re.compile(r"[^\W\d_]{2,}")
_NUMBER = re.compile(r"\d+(?:[.,/]\d+)*")
_SUM = re.compile(r"\d\s*[+*×÷=]\s*\S|\d [-x/] \W?\d|=\s*\W?\d|\d%")


def is_learner(speaker: str, names: Collection[str]) -> bool | None:
    """Returns None for a speaker who is neither a known role nor called by the learner's name."""
    said, words = " ".join(_WORD.findall(_plain(speaker))), languages.current().remarks
    known = [_WORD.findall(_plain(name)) for name in names]
    if said and said.split() in known:
        return True
    if words.not_the_learner.search(said):
        return False
    by_name = any(name[:1] == said.split()[:1] for name in known if name)
    return True if by_name or words.learner.search(said) else None


def remarks_in(message: str, task: Set[str], *, is_sure: bool) -> list[tuple[int, str]]:
    """Returns the sentences that matter, each with its weight.

    `task` holds the terms of the session's questions. `is_sure` says that the child is the speaker.
    """
    plain = _plain(message)
    language = languages.written_in(plain)
    if not is_sure and language.remarks.to_the_learner.search(plain):
        return []
    weighed = ((_weight(_plain(s), task, language), s.strip()) for s in _SENTENCE.findall(message))
    return [(weight, sentence) for weight, sentence in weighed if weight >= ENOUGH]


def _weight(sentence: str, task: Set[str], language: languages.Language) -> int:
    words, empty = language.remarks, language.search.stop_words | language.remarks.filler

    def is_new(text: str) -> bool:
        return not set(terms_of(text)) <= task

    def tells_of(pattern: re.Pattern[str]) -> bool:
        return any(is_new(found[0]) for found in pattern.finditer(sentence))

    if len(sentence.split()) < 2 or language.intents.injection.search(sentence):
        return 0
    content = [word for word in _WORD.findall(sentence) if word not in empty]
    new = sum(map(is_new, content))
    topics = (words.when, words.occasion, words.people)
    weight = 2 * sum(map(tells_of, (words.body, words.feeling, words.liking)))
    weight += sum(map(tells_of, topics)) + tells_of(words.body)
    has_topic, is_state = weight > 0, bool(words.state.search(sentence))
    is_own = words.oneself.search(sentence) or (
        (has_topic or is_state) and words.ourselves.search(sentence)
    )
    weight += 2 * bool(is_own and new) + (new >= 2) + is_state
    numbers = _NUMBER.findall(words.when.sub("", sentence))
    against = (
        2 * min(2, len(words.working.findall(words.liking.sub("", sentence))))
        + 2 * bool(not has_topic and words.doing.search(sentence))
        + 2 * bool(not (is_own or tells_of(words.people)) and words.others.search(sentence))
        + 2 * (len(content) - new > new)
        + 2 * bool(_SUM.search(sentence))
        + min(2, max(0, len(numbers) - 1))
        + sentence.endswith("?")
    )
    return weight - against


def _plain(text: str) -> str:
    return re.sub("['’]", "", " ".join(fold(text).split()))
