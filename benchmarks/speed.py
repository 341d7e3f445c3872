"""How long `observe`, `search` and `context` take over loopback HTTP, as ratios within one run.

    python -m benchmarks.speed [--large 100000]

The calls take turns, so that a noisy machine slows them all alike. It exits with 1 on a miss.
"""

import argparse
import random
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from statistics import median
from typing import Any

import httpx
import psutil
import yaml

from benchmarks.recall import TEACHING
from benchmarks.serving import Served, listening, served
from teaching.gates.stand_in import fails, stand_in

ROUNDS, WARM_UP, GOALS = 200, 20, 20
MOST_MEGABYTES = 400
_SAMPLE = yaml.safe_load(TEACHING.read_text())
LINES = [line for chat in _SAMPLE["chats"] for line in chat]
QUESTIONS = list(_SAMPLE["queries"])


class Learner:
    """A Project that is 60% dialogue, 25% attempts, 10% help and 5% notes, in sittings of 50."""

    def __init__(self, server: Served, size: int) -> None:
        self.server, self.path = server, server.project(f"{size} records")
        self.random = random.Random(size)  # noqa: S311
        titles = [f"{title} {n}" for n in range(GOALS) for title in _SAMPLE["goals"].values()]
        self.goals = [server.post(f"{self.path}/goals", title=t)["id"] for t in titles[:GOALS]]
        server.observe(self.path, list(self._history(size)))
        server.settle(self.path)

    def _history(self, size: int) -> Iterator[dict[str, Any]]:
        for number in range(size):
            if number % 50 == 0:
                session = self.server.post(f"{self.path}/sessions")["id"]
            kind = self.random.choices(["message", "attempt", "help", "note"], [60, 25, 10, 5])[0]
            yield self._record(kind) | {"session": session}

    def _record(self, kind: str) -> dict[str, Any]:
        key, choose = uuid.uuid4().hex, self.random.choice
        record = {"key": key, "kind": kind, "text": f"{choose(LINES)} {choose(LINES)}"}
        work = {"goals": [choose(self.goals)], "item": key, "assistance": "none"}
        more: dict[str, dict[str, Any]] = {
            "message": {"speaker": choose(["tutor", "learner"])},
            "attempt": work | {"outcome": choose(["correct", "correct", "incorrect"])},
            "help": work | {"assistance": "hint"},
            "note": {"topic": choose(["log", "interest", "instruction"])},
        }
        return record | more[kind]

    def observe(self, kind: str = "attempt") -> object:
        return self.server.post(f"{self.path}/memory/observe", **self._record(kind))

    def search(self) -> object:
        found = self.server.get(f"{self.path}/memory/search", q=self.random.choice(QUESTIONS))
        if "meaning" not in found["searched"]["by"]:
            sys.exit(found["searched"]["notice"])
        return found

    def context(self, *, narrowed: bool) -> object:
        query = {"goal": self.random.choice(self.goals), "q": self.random.choice(QUESTIONS)}
        return self.server.get(f"{self.path}/memory/context", **(query if narrowed else {}))


def medians(**calls: Callable[[], object]) -> dict[str, float]:
    times: dict[str, list[float]] = {name: [] for name in calls}
    for _round in range(WARM_UP + ROUNDS):
        for name, call in calls.items():
            start = time.perf_counter()
            call()
            times[name].append(1000 * (time.perf_counter() - start))
    return {name: median(each[WARM_UP:]) for name, each in times.items()}


def compare(what: str, call: Callable[[], object], to: Callable[[], object], most: float) -> bool:
    found = medians(call=call, to=to)
    ratio = found["call"] / found["to"]
    verdict = "" if ratio <= most else " MISSED"
    print(f"| {what} | {found['call']:.1f} | {found['to']:.1f} | {ratio:.2f} | {most}{verdict} |")
    return ratio <= most


def measure(server: Served, bare: Callable[[], object], size: int) -> bool:
    small, middling, large = Learner(server, 1000), Learner(server, 6000), Learner(server, size)
    print("| Call | Median ms | Against, ms | Ratio | Target |\n|---|---|---|---|---|")
    against = f"at {size:,}, against 1,000"
    held = [
        compare("`search` at 6,000, against the bare view", middling.search, bare, 10),
        *(
            compare(
                f"`context`{' with a goal and a question' * narrowed} {against}",
                lambda narrowed=narrowed: large.context(narrowed=narrowed),  # type: ignore[misc]
                lambda narrowed=narrowed: small.context(narrowed=narrowed),  # type: ignore[misc]
                1.5,
            )
            for narrowed in (False, True)
        ),
        compare(f"`observe` {against}", large.observe, small.observe, 1.5),
        compare("`observe` of an attempt, against the bare view", small.observe, bare, 3),
        compare("`observe` of a message, likewise", lambda: small.observe("message"), bare, 3),
    ]
    megabytes = psutil.Process(server.pid).memory_info().rss / 2**20
    print(f"\nThe server holds {megabytes:.0f} MB, against a target of {MOST_MEGABYTES}.")
    return all(held) and megabytes < MOST_MEGABYTES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", type=int, default=100_000)
    size = parser.parse_args().large
    with (
        stand_in(lambda _request: fails(529)) as model,
        # No Project consents, so nothing is sent. The key makes the server hold the SDK too.
        served(ANTHROPIC_API_KEY="stand-in", ANTHROPIC_BASE_URL=model.url) as server,
        tempfile.TemporaryDirectory() as folder,
    ):
        environment = server.environment | {"LEARNMEM_DATA_DIR": folder}
        with (
            listening([sys.executable, "-m", "benchmarks.bare"], environment) as (url, _pid),
            httpx.Client(base_url=url, trust_env=False) as http,
        ):

            def bare() -> object:
                return http.post("/write", json={"text": LINES[0]}).raise_for_status().json()

            sys.exit(not measure(server, bare, size))


if __name__ == "__main__":
    main()
