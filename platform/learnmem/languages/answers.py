"""The words that answer keys need in order to read an answer, or to find one in a reply."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Answers:
    pass
