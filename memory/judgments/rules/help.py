"""Which help counts against an attempt: on its item, or on its goal a short time before."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from learnmem.vocabulary import WORK_KINDS, Assistance, Kind, Result, most_help
from memory.judgments.rules.difficulty import Share
from memory.judgments.rules.events import Event

SITTING = timedelta(minutes=30)
"""How long help on a goal lasts outside the session that it was given in."""
BREAK = timedelta(hours=20)
REST = timedelta(hours=4)
CUES_KEPT = 20


@dataclass(frozen=True, slots=True)
class ItemUse:
    """What has happened on one item, for one goal."""

    help: Assistance = Assistance.NONE
    result: Result | None = None
    """The result of the latest marked attempt."""
    record: str = ""
    """The latest marked attempt or, before there is one, the latest help."""
    handed_in: bool = False
    began_at: datetime | None = None
    latest_at: datetime | None = None
    share: Share = Share()  # noqa: RUF009 (frozen)

    def rested(self, now: datetime) -> "ItemUse":
        """A fact or a performance is new again after a break.

        The break runs from the start of the last round, so practising twice a day still has one.
        """
        if not self.began_at or not self.latest_at:
            return self
        is_new = now - self.began_at >= BREAK and now - self.latest_at >= REST
        return ItemUse(share=self.share) if is_new else self


@dataclass(frozen=True, slots=True)
class Cue:
    """Help that counts against other items of the same goal."""

    session: str
    at: datetime
    assistance: Assistance
    lasts: bool
    """A worked example lasts the sitting. Help tied to no item lasts until the next attempt."""

    def reaches(self, event: Event) -> bool:
        in_its_session = bool(self.session) and self.session == event.session
        return in_its_session or event.at - self.at <= SITTING


def help_from_cues(cues: tuple[Cue, ...], event: Event) -> Assistance:
    return most_help(Assistance.NONE, *(cue.assistance for cue in cues if cue.reaches(event)))


def cues_after(cues: tuple[Cue, ...], event: Event, *, marked: bool) -> tuple[Cue, ...]:
    is_help = event.kind is Kind.HELP
    # An attempt that only bears the stamp of an example must not make that example last longer.
    known = help_from_cues(cues, event)
    is_news = event.assistance.rank > known.rank and not event.helped_elsewhere
    tells_of_help = bool(event.session) and is_news
    if marked:
        cues = tuple(cue for cue in cues if cue.lasts or not cue.reaches(event))
    if event.assistance.rank >= Assistance.WORKED_EXAMPLE.rank and (is_help or tells_of_help):
        cues = tuple(c for c in cues if not (c.lasts and c.session == event.session))
        cues += (Cue(event.session, event.at, Assistance.WORKED_EXAMPLE, lasts=True),)
    if is_help and not event.item and event.assistance is not Assistance.NONE:
        cues += (Cue(event.session, event.at, event.assistance, lasts=False),)
    return cues[-CUES_KEPT:]


def use_after(use: ItemUse, event: Event) -> ItemUse:
    """Help stays with its item. So does help that an attempt itself declares."""
    handed_in = use.handed_in or event.kind in WORK_KINDS
    use = replace(use, handed_in=handed_in, began_at=use.began_at or event.at, latest_at=event.at)
    declared = event.kind is Kind.HELP or event.assistance.rank >= Assistance.HINT.rank
    if not declared:
        return use
    record = use.record if use.result else event.id
    return replace(use, help=most_help(use.help, event.assistance), record=record)
