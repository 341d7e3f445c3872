"""Scoring what memory says of a goal against what the learner really knows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from benchmarks.simulation.learner import Knowledge, Learner
from benchmarks.simulation.policy import Memory
from learnmem.vocabulary import Level, Retention, Transfer
from memory.judgments.rules.events import Event
from teaching.questions.rules.ladder import WORKED_EXAMPLE

CAN = 0.5
"""They can do it if they are at least as likely to be right as wrong."""
SOMETIMES = 0.3
RELIABLY = 0.85
"""How often `secure` is meant to be followed by a right answer."""
LATER_DAYS = 30


@dataclass(frozen=True)
class Claim:
    label: str
    true: bool
    chance: float
    """The true chance of unaided success."""


def level_claim(level: Level, knows: Knowledge, day: float, suffix: str = "") -> Claim:
    alone = knows.chance(day)
    true = {
        Level.NOT_YET: alone < CAN,
        Level.WITH_HELP: alone < CAN <= knows.chance(day, rung=WORKED_EXAMPLE),
        Level.GETTING_THERE: SOMETIMES <= alone < RELIABLY,
        Level.ON_OWN: alone >= CAN,
        Level.SECURE: alone >= RELIABLY,
    }[level]
    return Claim(f"{level}{suffix}", true, alone)


def retention_claim(said: Retention, knew: Knowledge, day: float) -> Claim:
    """Whether it was kept is a matter of the taught settings, wherever the check was set."""
    chance = knew.chance(day)
    return Claim(f"retention {said}", (chance >= CAN) == (said is Retention.SHOWN), chance)


def transfer_claim(said: Transfer, knew: Knowledge, day: float, setting: str) -> Claim:
    chance = knew.chance(day, setting)
    return Claim(f"transfer {said}", (chance >= CAN) == (said is Transfer.SHOWN), chance)


def claims_after(
    session: Sequence[Event], day: float, memory: Memory, learner: Learner
) -> Iterator[Claim]:
    """What memory says at the end of a session, on the strength of that session's records."""
    records: Mapping[str, Event] = {record.id: record for record in session}
    for goal in dict.fromkeys(goal for record in session for goal in record.goals):
        tally, knows = memory.tally(goal), learner.knows[goal]
        yield level_claim(tally.level, knows, day)
        yield level_claim(tally.level, knows, day + LATER_DAYS, f", {LATER_DAYS} days on")
        if check := records.get(tally.retention_record):
            yield retention_claim(tally.retention, learner.knew[check.item], day)
        if check := records.get(tally.transfer_record):
            yield transfer_claim(tally.transfer, learner.knew[check.item], day, check.setting)
