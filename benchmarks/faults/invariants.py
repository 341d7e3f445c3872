"""What must hold after any fault."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from benchmarks.faults.traffic import Learner
from benchmarks.processes import Client, Site, until


def broken_invariants(site: Site, client: Client, learners: list[Learner]) -> Iterator[str]:
    drain(client)
    for learner in learners:
        yield from _in_the_log(client, learner)
    stored = set(re.findall(rb"word[0-9a-f]{16}|[0-9]{19}", b"\n".join(_all_that_is_stored(site))))
    for learner in learners:
        yield from (
            f"{w} was forgotten, and is stored" for w in learner.forgotten if w.encode() in stored
        )
        yield from (
            f"{w} is not stored"
            for w in learner.saved
            if w.encode() not in stored and site.database_url
        )
    before = _states(client, learners)
    site.run("rebuild")
    if _states(client, learners) != before:
        yield "The states differ from a rebuild's"
    drain(client)


def drain(client: Client) -> None:
    def is_drained() -> bool:
        jobs = client.jobs()
        return bool(jobs) and not (jobs["due"] or jobs["running"] or jobs["failed"])

    try:
        until("the jobs have drained", is_drained)
    except TimeoutError as error:
        error.add_note(f"{client.jobs()} {client.read('/failed-jobs')}")
        raise


def _in_the_log(client: Client, learner: Learner) -> Iterator[str]:
    records = {each["id"]: each for each in client.every(f"{learner.path}/memory/records")}
    latest = client.read(f"{learner.path}/memory/context")["freshness"]["latest_seq"]
    if sorted(each["seq"] for each in records.values()) != list(range(1, latest + 1)):
        yield f"{learner.path} has a gap in its seq"
    written = Counter(r["text"] for r in records.values() if r["kind"] in ("attempt", "artifact"))
    for word, record_id in learner.saved.items():
        record = records.get(record_id, {})
        if record.get("text") != word or written[word] != 1:
            yield f"{word} was acknowledged, and is there {written[word]} times"
        for file in record.get("files", ()):
            path = f"{learner.path}/memory/records/{record_id}/files/{file['id']}"
            if client.get(path).text != word:
                yield f"The file of {word} is lost"
    for word, record_id in learner.forgotten.items():
        if records[record_id]["status"] != "forgotten":
            yield f"{word} was forgotten, and is back"


def _all_that_is_stored(site: Site) -> Iterator[bytes]:
    yield from (path.read_bytes() for path in site.data.rglob("*") if path.is_file())
    if site.database_url:
        for (table,) in site.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
            yield str(site.sql(f"SELECT * FROM {table}")).encode()  # noqa: S608


def _states(client: Client, learners: list[Learner]) -> list[Any]:
    return [list(client.every(f"{learner.path}/memory/states")) for learner in learners]
