"""How long forgetting a session takes, and the longest that another child's write waits meanwhile.

    python -m benchmarks.forgetting [--megabytes 200]

The server first gets that much of other Projects' text, since the check reads SQLite's whole file.
"""

import argparse
import random
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import Any
from uuid import uuid4

from benchmarks.processes import until
from benchmarks.serving import Served, served

chance = random.Random(1)  # noqa: S311
WORDS = [f"{chance.getrandbits(24):x}" for _ in range(5000)]


def messages(count: int, words: int, **fields: str) -> list[dict[str, Any]]:
    texts = (" ".join(chance.choices(WORDS, k=words)) for _ in range(count))
    return [{"key": uuid4().hex, "kind": "message", "text": text, **fields} for text in texts]


def longest_wait(server: Served, project: str, is_over: Event) -> float:
    longest = 0.0
    while not is_over.wait(0.05):
        started = time.perf_counter()
        server.observe(project, messages(1, 5))
        longest = max(longest, time.perf_counter() - started)
    return longest


def forget(server: Served, count: int) -> None:
    project, neighbour = server.project("Forgotten"), server.project("Neighbour")
    session = server.post(f"{project}/sessions")["id"]
    server.observe(project, messages(count, 15, session=session))
    server.settle(project)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(longest_wait, server, neighbour, is_over := Event())
        try:
            started = time.perf_counter()
            receipt = server.post(f"{project}/memory/forget", key="once", session=session)
            replied = time.perf_counter() - started
            until("it is verified", lambda: server.get(f"/erasures/{receipt['id']}")["verified_at"])
            verified = time.perf_counter() - started
        finally:
            is_over.set()
    print(
        f"{count:,} messages: the reply in {replied:.2f} s, verified in {verified:.1f} s; "
        f"the longest write took {waiting.result():.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=200)
    megabytes = parser.parse_args().megabytes
    with served(EMBEDDINGS="off") as server:
        for _ in range(megabytes):
            server.observe(server.project("Other"), messages(150, 1000))
        for count in (500, 5000):
            forget(server, count)


if __name__ == "__main__":
    main()
