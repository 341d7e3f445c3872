"""Long histories, and the changes to them that `benchmarks.changes` times."""

import random
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from threading import Event
from typing import Any

from django.core.management import call_command
from django.db import connection
from django.test import Client

from benchmarks.school import fill_school
from learnmem import clock
from learnmem.jobs.services.queue import without_waking
from learnmem.jobs.services.runner import run_due_jobs
from learnmem.rows import new_id
from learnmem.tokens.schemas import NewToken
from learnmem.tokens.services import issue_token
from learnmem.workspaces.principal import Grant
from learnmem.workspaces.schemas import NewPerson, NewWorkspace
from learnmem.workspaces.services import create_workspace
from memory.consolidation.services.rebuild import rebuild
from memory.intake.schemas import NewLogEntry
from memory.intake.services.work_log import log_work
from teaching.classroom.services.grid import class_grid

GOALS, RUNS, YEAR = 20, 11, timedelta(days=365)
Action = Callable[[], object]


class History:
    """A Project in a workspace of its own, with a year of attempts, each at a new item."""

    def __init__(self, attempts: int) -> None:
        owner = NewPerson(username=new_id(), name="Sample", role="admin")
        self.admin = create_workspace(NewWorkspace(name="Sample", owner=owner))
        wanted = NewToken(name="Sample", all_projects=True, grants=sorted(Grant))
        self._token = issue_token(self.admin.principal(), wanted).token
        self._client, self._chance = Client(SERVER_NAME="localhost"), random.Random(1)  # noqa: S311
        self.id = self.call("post", "/projects", title="Maths")["id"]
        self.path = f"/projects/{self.id}"
        self.goals = [self.post("/goals", title=f"Goal {n}")["id"] for n in range(GOALS)]
        start = clock.now() - YEAR
        times = [start + YEAR * number / attempts for number in range(attempts)]
        self.ids = [r for n in range(0, attempts, 500) for r in self.batch(times[n : n + 500])]

    def call(self, method: str, path: str, **body: object) -> Any:
        headers = {"Authorization": f"Bearer {self._token}"}
        send = getattr(self._client, method)
        with without_waking():
            reply = send(f"/api/v1{path}", body, content_type="application/json", headers=headers)
        if reply.status_code >= 300:
            raise SystemExit(f"{path} answered {reply.status_code}: {reply.text}")
        return reply.json()

    def post(self, path: str, **body: object) -> Any:
        return self.call("post", self.path + path, **body)

    def observe(self, **fields: object) -> Any:
        return self.post("/memory/observe", **{"key": new_id(), **fields})

    def attempt(self, at: datetime | None = None, **fields: object) -> Any:
        return self.observe(**self._attempt(at), **fields)

    def batch(self, times: list[datetime]) -> list[str]:
        saved = self.post("/memory/observe", observations=[self._attempt(at) for at in times])
        return [receipt["id"] for receipt in saved["receipts"]]

    def correct(self, record: str, **changes: object) -> None:
        named = {"record": record, "expected_version": 1, "reason": "A slip"}
        self.post("/memory/correct", key=new_id(), changes=changes, **named)

    def settle(self) -> None:
        with without_waking():
            run_due_jobs(project_id=self.id)

    def _attempt(self, at: datetime | None) -> dict[str, object]:
        return {
            "key": new_id(),
            "kind": "attempt",
            "goals": [self._chance.choice(self.goals)],
            "item": new_id(),
            "outcome": "correct" if self._chance.random() < 0.7 else "incorrect",
            "assistance": "none",
            "occurred_at": at,
        }


class Report:
    def __init__(self) -> None:
        self.missed: list[str] = []

    def table(self, *headings: str) -> None:
        print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")

    def row(self, name: str, *cells: str, is_met: bool = True) -> None:
        print(f"| {name} | {' | '.join(cells)}{'' if is_met else ' (missed)'} |", flush=True)
        self.missed += [] if is_met else [name]


def measure(small: int, large: int, largest: int, pupils: int) -> list[str]:
    """Prints the tables, and returns the targets that were missed."""
    call_command("migrate", verbosity=0)
    report, short = Report(), History(small)
    _growth(report, short, History(large))
    longest = History(largest)
    _reads(report, longest, pupils)
    _waits(report, longest, short)
    return report.missed


def _yesterday(history: History) -> Action:
    return partial(history.attempt, clock.now() - timedelta(days=1))


def _mark(history: History) -> Action:
    work = history.observe(kind="artifact", text="A poster", goals=history.goals[:1])["id"]
    return partial(history.observe, kind="evaluation", outcome="correct", cites=[work])


def _corrected_note(history: History) -> Action:
    note = history.observe(kind="note", topic="interest", text="Likes trians")["id"]
    return partial(history.correct, note, text="Likes trains")


def _growth(report: Report, short: History, long: History) -> None:
    sizes = (f"{len(each.ids):,} attempts" for each in (short, long))
    report.table("Median", *sizes, "Ratio (target 2×)")
    for name, prepare in (
        ("Yesterday's result", _yesterday),
        ("A mark", _mark),
        ("A corrected note", _corrected_note),
    ):
        runs = [[_seconds(prepare(each)) for each in (short, long)] for _ in range(RUNS)]
        few, many = (statistics.median(times) for times in zip(*runs, strict=True))
        report.row(name, _ms(few), _ms(many), f"{many / few:.2f}×", is_met=many <= 2 * few)
    report.table(f"An answer among {len(long.ids):,}", "Median")
    report.row("In order", _ms(statistics.median(_seconds(long.attempt) for _ in range(RUNS))))
    long.attempt(clock.now() + timedelta(seconds=100))
    took = statistics.median(_seconds(long.attempt) for _ in range(RUNS))
    report.row("After a record dated 100 s ahead", _ms(took))
    report.table(f"A late attempt among {len(long.ids):,}", "Attempts after it", "Reply")
    for days in (7, 30, 120):
        took = _seconds(partial(long.attempt, clock.now() - timedelta(days=days)))
        report.row(f"{days} days old", f"{len(long.ids) * days // YEAR.days:,}", _ms(took))


def _reads(report: Report, history: History, pupils: int) -> None:
    pages = Client(SERVER_NAME="localhost")
    pages.force_login(history.admin)

    def page(path: str) -> None:
        if (status := pages.get(history.path + path).status_code) != 200:
            raise SystemExit(f"{path} answered {status}.")

    get, then = partial(history.call, "get"), (clock.now() - YEAR / 2).date()
    report.table(f"At {len(history.ids):,} attempts", "Median (target 1 s)")
    for name, read in (
        ("The portfolio", partial(get, "/portfolio", projects=history.id)),
        ("The portfolio's page", partial(page, "/portfolio")),
        ("`statements?limit=10`", partial(get, f"{history.path}/statements", limit=10)),
        ("A goal's page", partial(page, f"/goals/{history.goals[0]}")),
        ("States as of six months ago", partial(get, f"{history.path}/memory/states", as_of=then)),
    ):
        took = statistics.median(_seconds(read) for _ in range(3))
        report.row(name, _ms(took), is_met=took < 1)
    teacher, groups, _own = fill_school(1, 1, pupils)
    rows = class_grid(teacher.principal(), groups[0]).rows
    entry = NewLogEntry(
        key="yesterday",
        projects=[row.project for row in rows],
        goals=[cell.goal for row in rows for cell in row.cells[:1] if cell],
        day=(clock.now() - timedelta(days=1)).date(),
        outcome="correct",
        assistance="none",
    )
    with without_waking():
        took = _seconds(partial(log_work, teacher.principal(), entry))
    report.table("With a year of evidence each", "Time (target 2 s)")
    report.row(f"Logging yesterday for {pupils} pupils", _ms(took), is_met=took < 2)


def _waits(report: Report, history: History, neighbour: History) -> None:
    """Each of these has all the evidence judged again. The time includes the jobs that follow."""
    start = clock.now() - YEAR

    def twelve_at_once() -> None:
        with ThreadPoolExecutor(12) as pool:
            list(pool.map(history.attempt, [start + timedelta(hours=n) for n in range(12)]))

    changed_goal = {"expected_version": 1, "title": "Another skill", "keeps_evidence": False}
    goal_path = f"{history.path}/goals/{history.goals[0]}"
    history.settle()
    report.table(f"At {len(history.ids):,} attempts", "Done in", "Another workspace waits (1 s)")
    for name, action in (
        ("Twelve year-old attempts at once", twelve_at_once),
        ("A batch of 500 late attempts", partial(history.batch, [start + YEAR / 2] * 500)),
        (
            "An old attempt forgotten",
            partial(history.post, "/memory/forget", key="old", records=history.ids[1:2]),
        ),
        ("A goal's meaning changed", partial(history.call, "patch", goal_path, **changed_goal)),
        ("`learnmem rebuild`", partial(rebuild, history.id)),
        ("The first adults-only attempt", partial(history.attempt, audience="adults")),
    ):
        with _writing_in(neighbour) as waits, without_waking():
            took = _seconds(action) + _seconds(history.settle)
        report.row(name, f"{took:.1f} s", _ms(max(waits)), is_met=max(waits) <= 1)


@contextmanager
def _writing_in(history: History) -> Iterator[list[float]]:
    """Keeps writing notes from another thread, and yields how long each took."""
    waits: list[float] = []
    done = Event()

    def write() -> None:
        while not waits or not done.wait(0.1):
            waits.append(_seconds(partial(history.observe, kind="note", text="A note")))
        connection.close()

    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(write)
        try:
            yield waits
        finally:
            done.set()
        writing.result()


def _seconds(action: Action) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:,.0f} ms"
