"""On PostgreSQL and Redis: a school at a tenth of its size, and then whole."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

from benchmarks.load.learners import Learner, Times
from benchmarks.processes import Client, Process, Site

RECORDS_EACH = 1000
ANSWERS_A_SESSION = 6
REALISTIC, HURRIED = 20, 10
"""Mean seconds between a learner's answers."""
MOST_MILLISECONDS, MOST_BEHIND = 500, 10_000


def measure_a_school(site: Site, projects: int, seconds: int) -> bool:
    token, held = site.workspace("school"), True
    learners: list[Learner] = []
    for size in (projects // 10, projects):
        began = time.monotonic()
        learners += _filled(site, token, range(len(learners), size))
        [(records, stored)] = site.sql(
            "SELECT count(*), pg_database_size(current_database()) FROM records_record"
        )
        print(f"\n## {size:,} Projects, {records:,} records, {size // 10} clients")
        print(f"Filled in {time.monotonic() - began:.0f} s. Stored: {stored / 2**20:,.0f} MB.")
        held &= _measured(site, token, learners, seconds, REALISTIC)
    print("\n## At twice the pace, which has no target")
    _measured(site, token, learners, seconds, HURRIED)
    return held


def _filled(site: Site, token: str, numbers: range) -> list[Learner]:
    """Through REST, but for the vectors: embedding a million records would take hours."""
    site.configure(EMBEDDINGS="off")
    servers = [site.server() for _each in range(2)]
    clients = [Client(url, token) for _server, url in servers]

    def enrol(number: int) -> Learner:
        learner = Learner(clients[number % 2], number)
        learner.add_history(RECORDS_EACH)
        return learner

    with ThreadPoolExecutor(4) as pool:
        learners = list(pool.map(enrol, numbers))
    worker = site.worker()
    clients[0].wait_for_jobs()
    for process in (worker, *(server for server, _url in servers)):
        process.end()
    site.sql(
        """INSERT INTO index_meaning (record_id, project_id, position, vector)
        SELECT record_id, project_id, position, array_fill(0.05, ARRAY[384])::vector
        FROM index_wording ORDER BY project_id, position ON CONFLICT DO NOTHING"""
    )
    site.configure(EMBEDDINGS=(model := "Xenova/all-MiniLM-L6-v2"))
    site.sql("UPDATE records_ledger SET indexed_seq = latest_seq, embedded_with = %s", model)
    site.sql("VACUUM ANALYZE")
    site.sql("CHECKPOINT")
    return learners


def _measured(site: Site, token: str, learners: list[Learner], seconds: int, thinking: int) -> bool:
    clients = len(learners) // 10
    (server, url), worker = site.server(), site.worker()
    waiting: SimpleQueue[Learner] = SimpleQueue()
    for learner in random.Random(0).sample(learners, len(learners)):  # noqa: S311
        waiting.put(learner)

    def client(number: int, times: Times, seconds: float) -> Learner | None:
        """It gives the learner who is still at work when the time is up."""
        pace, http = random.Random(number), Client(url, token)  # noqa: S311
        end, answers = time.monotonic() + seconds, pace.randint(1, ANSWERS_A_SESSION)
        time.sleep(pace.uniform(0, thinking))
        while time.monotonic() < end:
            learner = waiting.get()
            learner.client = http
            learner.sit_down(times)
            for _answer in range(answers):
                if time.monotonic() + (pause := pace.uniform(0.5, 1.5) * thinking) > end:
                    return learner
                time.sleep(pause)
                learner.answer(times)
                learner.look(times)
                learner.read_context(times)
            learner.leave(times)
            waiting.put(learner)
            answers = ANSWERS_A_SESSION
        return None

    _warm_up(learners[0], Client(url, token))
    times, began, processes = Times(), time.monotonic(), _by_name(site, server, worker)
    spent = {name: each.cpu_seconds() for name, each in processes.items()}
    with ThreadPoolExecutor(clients) as pool:
        at_work = list(pool.map(lambda number: client(number, times, seconds), range(clients)))
    times.print_table()
    answers = len(times.milliseconds["answer"])
    print(f"Lasted {time.monotonic() - began:.0f} s.")
    for name, each in processes.items():
        cost = 1000 * (each.cpu_seconds() - spent[name]) / answers
        print(f"{name}: {each.megabytes():.0f} MB, and {cost:.0f} ms of CPU for each answer.")
    for learner in filter(None, at_work):  # or the next run would wait behind its open session
        learner.client.write(f"{learner.session}/close")
    Client(url, token).wait_for_jobs()
    server.end(), worker.end()  # type: ignore[func-returns-value]
    return (
        not times.errors
        and max(times.percentile(name, 95) for name in ("answer", "context")) <= MOST_MILLISECONDS
        and max(times.milliseconds["close, and consolidation"]) < MOST_BEHIND
    )


def _by_name(site: Site, server: Process, worker: Process) -> dict[str, Process]:
    return {"Server": server, "Worker": worker, "PostgreSQL": site.postgres}


def _warm_up(learner: Learner, http: Client) -> None:
    """So that loading the model, which happens once, is not counted."""
    learner.client = http
    for step in (learner.sit_down, learner.answer, learner.read_context, learner.leave):
        step(Times())
