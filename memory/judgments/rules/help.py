"""Which help counts against an attempt: on its item, or on its goal in the same sitting."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from learnmem.vocabulary import Assistance, Kind, Result, most_help
from memory.judgments.rules.difficulty import Share
from memory.judgments.rules.events import Event

SITTING = timedelta(minutes=30)
"""Stands in for "the same session" when a record names none."""
CUES_KEPT = 20


@dataclass(frozen=True, slots=True)
class ItemUse:
    """What has happened on one item, for one goal."""

    help: Assistance = Assistance.NONE
    result: Result | None = None
    """The result of the latest marked attempt."""
    record: str = ""
    """The latest marked attempt or, before there is one, the latest help."""
    share: Share = Share()  # noqa: RUF009 (frozen)


@dataclass(frozen=True, slots=True)
class Cue:
    """Help that counts against other items of the same goal."""

    session: str
    at: datetime
    assistance: Assistance
    lasts: bool
    """A worked example lasts the sitting. Help tied to no item lasts until the next attempt."""

    def reaches(self, event: Event) -> bool:
        if self.session and event.session:
            return self.session == event.session
        return event.at - self.at <= SITTING


def help_from_cues(cues: tuple[Cue, ...], event: Event) -> Assistance:
    return most_help(Assistance.NONE, *(cue.assistance for cue in cues if cue.reaches(event)))


def cues_after(cues: tuple[Cue, ...], event: Event, *, marked: bool) -> tuple[Cue, ...]:
    is_help = event.kind is Kind.HELP
    if marked:
        cues = tuple(cue for cue in cues if cue.lasts or not cue.reaches(event))
    if event.assistance.rank >= Assistance.WORKED_EXAMPLE.rank and (is_help or event.session):
        cues = tuple(c for c in cues if not (c.lasts and c.session == event.session))
        cues += (Cue(event.session, event.at, Assistance.WORKED_EXAMPLE, lasts=True),)
    if is_help and not event.item and event.assistance is not Assistance.NONE:
        cues += (Cue(event.session, event.at, event.assistance, lasts=False),)
    return cues[-CUES_KEPT:]


def use_after(use: ItemUse, event: Event) -> ItemUse:
    """Help stays with its item. So does help that an attempt itself declares."""
    declared = event.kind is Kind.HELP or event.assistance.rank >= Assistance.HINT.rank
    if not declared:
        return use
    record = use.record if use.result else event.id
    return replace(use, help=most_help(use.help, event.assistance), record=record)
