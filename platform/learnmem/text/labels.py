"""Finds words that label a child's ability or "learning style". No conclusion may use them."""

from learnmem import languages


def label_in(text: str) -> str | None:
    found = languages.current().labels.label.search(text)
    return found[0] if found else None
