"""Detects whether one text reuses another's words, as a revision of it would."""

import re
from collections import deque
from datetime import date, datetime, time, tzinfo

SHARED_RUN = 8
"""This many shared words in a row count as reuse."""
SHORTEST_CONTAINED = 8
SHARE_IN_COMMON = 0.6


class Passages:
    """A set of texts to compare with. A comparison costs the same however many there are."""

    def __init__(self) -> None:
        self._runs: set[tuple[str, ...]] = set()
        self._latest: deque[list[str]] = deque(maxlen=50)

    def add(self, text: str | None) -> None:
        if words := _words(text):
            self._runs |= _runs(words)
            self._latest.append(words)

    def overlap(self, text: str | None) -> bool:
        words = _words(text)
        return bool(words) and (
            not self._runs.isdisjoint(_runs(words))
            or any(_are_alike(words, each) for each in self._latest)
        )


def _words(text: str | None) -> list[str]:
    return re.findall(r"\w+", (text or "").casefold())


def _runs(words: list[str]) -> set[tuple[str, ...]]:
    return set(zip(*(words[start:] for start in range(SHARED_RUN)), strict=False))


def _are_alike(one: list[str], other: list[str]) -> bool:
    """Returns whether the longer contains the shorter, or they share most of their words."""
    shorter, longer = sorted((" ".join(one), " ".join(other)), key=len)
    if shorter == longer or (
        len(shorter) >= SHORTEST_CONTAINED and f" {shorter} " in f" {longer} "
    ):
        return True
    return len({*one} & {*other}) > SHARE_IN_COMMON * len({*one, *other})


def moment_in(zone: tzinfo, given: date, time_of_day: time) -> datetime:
    """Returns a time, or this time of a day. One that names no zone is read in `zone`."""
    moment = given if isinstance(given, datetime) else datetime.combine(given, time_of_day)
    return moment.replace(tzinfo=moment.tzinfo or zone)
