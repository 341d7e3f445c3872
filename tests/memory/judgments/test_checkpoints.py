"""Whatever changes, and however late, the saved tallies equal a fold from scratch."""

import random
from datetime import timedelta

import pytest
from django.utils import timezone

from learnmem.databases import batches
from learnmem.projects.services.goals import goals_of
from learnmem.vocabulary import Audience
from memory.judgments.rules.standings import Tallies, tallies_after
from memory.judgments.services import checkpoints, replay
from memory.judgments.services.evidence import events_of, evidence_of, kinds_of
from memory.judgments.services.past import tallies_at
from memory.judgments.services.tallies import standings_of, tallies_of
from memory.judgments.services.tries import tries_of
from tests.clients import key

ITEMS = ["a", "b", "c", "d"]


def from_scratch(project, audience, until=None):
    goals, evidence = goals_of(project.id), evidence_of(project.id, audience)
    records = evidence.filter(occurred_at__lte=until) if until else evidence
    return tallies_after(Tallies(), events_of(records, goals), kinds_of(goals))


class Story:
    """Random writes of every sort, at times that are often late and often tied."""

    def __init__(self, seed, project, runtime):
        self.random, self.project, self.runtime = random.Random(seed), project, runtime
        self.blind = project.holding("attest", "observe", "correct")  # it waits for no replay
        self.goals = [project.goal(kind, kind=kind) for kind in ("skill", "fact", "performance")]
        self.start, self.steps = timezone.now() - timedelta(days=40), 0

    def time(self):
        step = self.random.choice([self.steps, self.steps, self.random.randint(0, self.steps)])
        return self.start + timedelta(hours=21 * (step // 4), minutes=step % 4 // 2)

    def some(self, *kinds):
        found = evidence_of(self.project.id).filter(kind__in=kinds).order_by("seq")
        return self.random.choice(found.values("id", "version") or [None])

    def fields(self):
        pick = self.random.choice
        return {
            "key": key(),
            "goals": self.random.sample(self.goals, pick([1, 1, 2])),
            "occurred_at": self.time().isoformat(),
            "audience": pick(["everyone"] * 9 + ["adults"]),
        }

    def outcome(self):
        return self.random.choice(["correct", "correct", "incorrect", "partial", "ungraded"])

    def anyone(self):
        return self.random.choice([self.runtime, self.blind, self.project])

    def attempts(self):
        batch = [
            self.fields()
            | {"kind": "attempt", "outcome": self.outcome(), "assistance": "none"}
            | {"item": self.random.choice([*ITEMS, None])}
            for _each in range(self.random.randint(1, 3))
        ]
        self.anyone().post("/memory/observe", observations=batch)

    def help(self):
        rung, item = self.random.choice([2, 5, 7]), self.random.choice([*ITEMS, None])
        self.anyone().observe("help", rung=rung, item=item, **self.fields())

    def mark(self):
        if work := self.some("attempt"):
            fields = self.fields() | {"outcome": self.outcome(), "cites": [work["id"]]}
            self.anyone().observe("evaluation", **fields)

    def correct_or_contest(self):
        changes = [{"outcome": self.outcome()}, {"occurred_at": self.time().isoformat()}]
        changes += [{"text": key()}, {"audience": "adults"}]
        if record := self.some("attempt", "evaluation"):
            self.anyone().correct(record, **self.random.choice(changes))

    def forget(self):
        if record := self.some("attempt", "evaluation", "help"):
            self.project.forget(record["id"])

    def step(self):
        self.steps += 1
        others = [self.help, self.mark, self.mark, self.forget, *[self.correct_or_contest] * 3]
        self.random.choice([self.attempts] * 5 + others)()


@pytest.mark.parametrize("seed", range(3))
def test_what_is_saved_always_equals_a_fold_from_scratch(seed, project, runtime, monkeypatch):
    monkeypatch.setattr(checkpoints, "INTERVAL", 2)
    monkeypatch.setattr(checkpoints, "THINNING", 2)
    monkeypatch.setattr(checkpoints, "REWOUND_AT_ONCE", 5)
    monkeypatch.setattr(batches, "PAUSE", 0)
    monkeypatch.setattr(replay, "WITHIN_A_WRITE", 4)
    monkeypatch.setattr(replay, "TURN", 7)
    story = Story(seed, project, runtime)
    for _check in range(20):
        story.step()
        story.step()
        for audience in Audience:
            tallies, tries = from_scratch(project, audience)
            if audience is Audience.ADULTS:
                assert standings_of([project.id]) == tallies.goals
            assert tallies_of(project.id, audience, story.goals, ITEMS) == tallies
            assert tries_of(project.id, audience) == tries
            moment = story.time()
            then = tallies_at(project.id, audience, story.goals, moment, ITEMS)
            assert then == from_scratch(project, audience, moment)[0]
