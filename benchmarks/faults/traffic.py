"""Learners who write all the time, and keep note of what the server acknowledged."""

import random
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import httpx

from benchmarks.processes import Client

STEPS: list[dict[str, Any]] = [
    {"prompt": "What is 6 × 7?", "answer": {"type": "number", "value": 42}},
    {"prompt": "Make a poster.", "role": "product"},
]
PATIENCE = 120


@dataclass
class Learner:
    """Each write holds a word of its own, by which the checker finds it."""

    client: Client
    random: random.Random
    saved: dict[str, str] = field(default_factory=dict)
    """Each acknowledged word's record."""
    forgotten: dict[str, str] = field(default_factory=dict)
    posters: set[str] = field(default_factory=set)
    """The words that were handed in. As versions of one piece, they are forgotten together."""
    retries: int = 0
    outages: set[str] = field(default_factory=set)

    def enrol(self) -> "Learner":
        made = self.client.write("/projects", title="Faults", model_consent=True)
        self.path = f"/projects/{made['id']}"
        self.client.patch(self.path, json={"model_daily_tokens": 10**7}).raise_for_status()
        self.goals = [self.client.write(f"{self.path}/goals", title=t)["id"] for t in "AB"]
        steps = [step | {"goals": self.goals[:1]} for step in STEPS]
        self.activity = self.client.write(f"{self.path}/activities", title="Sums", steps=steps)
        self.session = self._open()
        return self

    def send(self, path: str, **request: Any) -> Any:
        """As a well-behaved client does: the same request again, until there is an answer."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                reply = self.client.post(self.path + path, **request)
                if reply.status_code != httpx.codes.SERVICE_UNAVAILABLE:
                    assert reply.is_success, (path, reply.status_code, reply.text)  # noqa: S101
                    return reply.json()
                self.outages.add(reply.json()["detail"])
            except httpx.TransportError:
                pass
            self.retries += 1
            time.sleep(0.2)
        raise TimeoutError(f"No answer to {path}")

    def word(self) -> str:
        return f"word{self.random.getrandbits(64):016x}"

    def act(self) -> None:
        moves = {self.observe: 8, self.answer: 4, self.close: 4, self.forget: 2, self.hand_in: 1}
        self.random.choices(list(moves), list(moves.values()))[0]()

    def observe(self) -> None:
        words = [self.word() for _ in range(self.random.choice([1, 1, 5]))]
        attempts = [
            {
                "key": word,
                "kind": "attempt",
                "text": word,
                "session": self.session,
                "goals": [self.random.choice(self.goals)],
                "outcome": self.random.choice(["correct", "correct", "incorrect"]),
                "assistance": self.random.choice(["none", "hint"]),
            }
            for word in words
        ]
        receipts = self.send("/memory/observe", json={"observations": attempts})["receipts"]
        self.saved |= {word: receipt["id"] for word, receipt in zip(words, receipts, strict=True)}

    def answer(self) -> None:
        word = str(self.random.getrandbits(60) + 2**60)
        body = {"key": word, "step": self.activity["steps"][0]["id"], "text": word}
        self.saved[word] = self.send(f"/sessions/{self.session}/answer", json=body)["record"]

    def hand_in(self) -> str:
        """The record's id."""
        word, path = self.word(), f"/sessions/{self.session}/hand-in"
        form = {"key": word, "step": self.activity["steps"][1]["id"], "text": word}
        files = {"files": ("poster.txt", word.encode())}
        self.saved[word] = self.send(path, data=form, files=files)["record"]
        self.posters.add(word)
        return self.saved[word]

    def close(self) -> str:
        """The closed session's id."""
        self.send(f"/sessions/{self.session}/close", json={})
        closed, self.session = self.session, self._open()
        return closed

    def forget(self, word: str = "") -> None:
        if word := word or self.random.choice([*self.saved][-20:] or [""]):
            self.send("/memory/forget", json={"key": self.word(), "records": [self.saved[word]]})
            gone = self.posters & self.saved.keys() if word in self.posters else {word}
            self.forgotten |= {each: self.saved.pop(each) for each in gone}

    def _open(self) -> str:
        return str(self.send("/sessions", json={"activity": self.activity["id"]})["id"])


@contextmanager
def traffic(learners: list[Learner]) -> Iterator[None]:
    """At its end, each learner finishes the write that they are on."""
    is_over = threading.Event()

    def work(learner: Learner) -> None:
        while not is_over.wait(0.02):
            learner.act()

    with ThreadPoolExecutor(len(learners)) as pool:
        working = [pool.submit(work, learner) for learner in learners]
        try:
            yield
        finally:
            is_over.set()
        for each in working:
            each.result()
