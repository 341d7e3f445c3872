"""Seeded histories, through the rules alone: each level's word is true of what happened."""

import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from learnmem.vocabulary import Assistance, GoalKind, Kind, Level, Outcome, Result
from memory.judgments.rules.difficulty import Difficulty
from memory.judgments.rules.events import Event
from memory.judgments.rules.standings import EvidenceReader, Tallies


def steps(seed, kind, *, helped):
    """Yields the level before, the try, and the level after."""
    chance, reader = random.Random(seed), EvidenceReader(Tallies(), {"g": kind})
    event = Event("", Kind.ATTEMPT, datetime(2024, 1, 1, tzinfo=UTC), ("g",))
    skill = chance.random()
    for number in range(40):
        wrong = chance.choice([Outcome.INCORRECT] * 3 + [Outcome.PARTIAL])
        event = replace(
            event,
            id=str(number),
            at=event.at + timedelta(hours=chance.choice([1, 30]) if helped else 30),
            outcome=Outcome.CORRECT if chance.random() < skill else wrong,
            assistance=chance.choice([Assistance.NONE] * 9 + list(Assistance) * helped),
            item=f"q{chance.randrange(4) if kind.is_repeated else number // (1 + helped)}",
            choices=chance.choice([0, 0, 2, 4]),
            difficulties=(("g", Difficulty(chance.uniform(-0.2, 0.2))),),
        )
        before = reader.standing("g").observed.level
        [attempt] = reader.take(event)
        yield before, attempt, reader.standing("g").observed.level


@pytest.mark.parametrize("kind", GoalKind)
def test_accepted_work_never_lowers_a_level_and_only_success_alone_earns_the_top_two(kind):
    for before, attempt, after in (s for n in range(25) for s in steps(n, kind, helped=True)):
        if attempt.result is not Result.MISSED:
            assert after.rank >= before.rank
        if attempt.result is not Result.ALONE:
            assert after.rank <= max(before.rank, Level.GETTING_THERE.rank)
        if before.rank >= Level.ON_OWN.rank:
            assert after.rank >= before.rank - 1


@pytest.mark.parametrize("kind", GoalKind)
def test_with_help_is_never_said_where_there_was_none(kind):
    said = {after for n in range(25) for _before, _try, after in steps(n, kind, helped=False)}
    assert {Level.NOT_YET, Level.GETTING_THERE, Level.ON_OWN} <= said
    assert Level.WITH_HELP not in said
