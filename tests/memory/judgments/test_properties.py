"""Seeded histories, through the real service."""

import random
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from learnmem.vocabulary import Assistance, Level

SEEDS = range(6)


def history(seed, size=36):
    """Few items and few distinct times, so that repeats and ties are common."""
    chance, start = random.Random(seed), timezone.now() - timedelta(days=12)
    return [
        {
            "key": f"k{number}",
            "kind": chance.choice(["attempt"] * 4 + ["help"]),
            "goals": chance.choice([[0], [0], [1], [0, 1]]),
            "session": chance.choice([None, 0, 1]),
            "occurred_at": (
                start + timedelta(days=chance.randrange(5) * 2, minutes=chance.randrange(12) * 9)
            ).isoformat(),
            "outcome": chance.choice(["correct"] * 5 + ["incorrect", "partial", "ungraded"]),
            "assistance": chance.choice(["none"] * 12 + list(Assistance)),
            "item": f"q{chance.randrange(size)}",
            "setting": chance.choice([None, "shop", "taxi", "farm"]),
            "audience": chance.choice(["everyone"] * 9 + ["adults"]),
            "observed": chance.random() < 0.8,
        }
        for number in range(size)
    ]


class Learner:
    def __init__(self, api):
        self.project = project = api.project()
        self.senders = {
            True: project.holding("observe", "attest"),
            False: project.holding("observe"),
        }
        self.goals = [project.goal("Ratios"), project.goal("Speed")]
        self.sessions = [project.session().id, project.session().id]
        self.keys = {}

    def send(self, *observations):
        for observation in observations:
            body = {name: value for name, value in observation.items() if name != "observed"}
            body["goals"] = [self.goals[goal] for goal in body["goals"]]
            body["session"] = None if body["session"] is None else self.sessions[body["session"]]
            receipt = self.senders[observation["observed"]].post("/memory/observe", **body)
            self.keys[receipt["id"]] = body["key"]
        return self

    def states(self):
        """Both audiences' states, with ids put in terms that hold across Projects."""
        return [
            state
            | {
                "goal": None,
                "evidence": sorted(self.keys[each] for each in state["evidence"]),
                "conflicts": [
                    [self.keys[r] for r in each["records"]] for each in state["conflicts"]
                ],
            }
            for path in ("/memory/states", "/own/states")
            for state in self.project.all(path)
        ]


@pytest.mark.parametrize("seed", SEEDS)
def test_any_arrival_order_retries_and_a_rebuild_give_the_same_state(api, seed):
    events = history(seed)
    in_time_order = Learner(api).send(*sorted(events, key=lambda event: event["occurred_at"]))
    jumbled = random.Random(seed).sample(events + events[::3], k=len(events) + len(events[::3]))
    with_retries = Learner(api).send(*jumbled)
    expected = in_time_order.states()
    assert expected[0]["level"] != "unknown"
    assert with_retries.states() == expected
    call_command("rebuild")
    assert in_time_order.states() == with_retries.states() == expected


@pytest.mark.parametrize("seed", SEEDS)
def test_help_or_a_report_never_raises_a_level_to_on_own_or_secure(api, seed):
    chance, events = random.Random(seed), history(seed)
    learner = Learner(api).send(*events[:10])
    for event in events[10:]:
        before = [Level(state["level"]) for state in learner.project.all("/memory/states")]
        helped = {"assistance": chance.choice(list(Assistance)[1:]), "observed": True}
        reported = {"assistance": "none", "observed": False}
        learner.send(
            event | {"outcome": "correct", "occurred_at": None} | chance.choice([helped, reported])
        )
        for old, state in zip(before, learner.project.all("/memory/states"), strict=True):
            assert Level(state["level"]).rank <= max(old.rank, Level.WITH_HELP.rank)


@pytest.mark.parametrize("seed", SEEDS)
def test_forgetting_attempts_gives_the_state_as_if_they_had_never_come(api, seed):
    events = history(seed, size=24)
    gone = random.Random(seed).sample(
        [event for event in events if event["kind"] == "attempt"], k=5
    )
    forgetful = Learner(api).send(*events)
    before = forgetful.states()
    for event in gone:
        forgetful.project.forget(
            next(id_ for id_, key in forgetful.keys.items() if key == event["key"])
        )
    never_came = Learner(api).send(*(event for event in events if event not in gone))
    assert before != forgetful.states() == never_came.states()
