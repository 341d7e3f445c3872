"""On SQLite: a class that all answer at the same moment, and a learner beside a busy workspace."""

import json
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from benchmarks.load.learners import Learner, Times
from benchmarks.processes import Client, Site
from teaching.gates.stand_in import Reply, fails, stand_in

PUPILS, ROUNDS = 30, 15


def answer_at_once(site: Site) -> bool:
    token = site.workspace("class")
    server, url = site.server()
    pupils = [Learner(Client(url, token), number) for number in range(PUPILS)]
    for pupil in pupils:
        pupil.add_history(200)
    pupils[0].client.wait_for_jobs()
    together, times = threading.Barrier(PUPILS), Times()

    def work(pupil: Learner) -> None:
        pupil.sit_down(times)
        for _round in range(ROUNDS):
            together.wait()
            pupil.answer(times)
            pupil.look(times)
        together.wait()
        pupil.leave(times)

    with ThreadPoolExecutor(PUPILS) as pool:
        list(pool.map(work, pupils))
    times.print_table()
    return not times.errors and "OperationalError" not in server.log.read_text()


def answer_beside_neighbours(site: Site) -> bool:
    def hang(data: object) -> Reply:
        time.sleep(20)
        return fails(529)

    with stand_in(hang) as model:
        site.configure(ANTHROPIC_API_KEY="stand-in", ANTHROPIC_BASE_URL=model.url, EMBEDDINGS="off")
        quiet, busy = site.workspace("quiet"), site.workspace("busy")
        _server, url = site.server()
        if site.broker_url:
            site.worker()
        client, errors = Client(url, quiet), 0
        print("\n| Meanwhile, another workspace | For, s | Answers' p50 ms | p95 ms | Slowest ms |")
        print("|---|---|---|---|---|")
        for name, work in _neighbours(Client(url, busy)).items():
            times = _answering_during(work, client)
            each, errors = times.milliseconds["answer"], errors + times.errors.total()
            lasted = times.milliseconds["all"][0] / 1000
            figures = (
                lasted,
                times.percentile("answer", 50),
                times.percentile("answer", 95),
                max(each),
            )
            print(f"| {name} | {' | '.join(f'{n:,.0f}' for n in figures)} |", flush=True)
    return not errors


def _answering_during(work: Callable[[], object], client: Client) -> Times:
    """And until the jobs that it left are done."""

    def work_and_wait() -> None:
        work()
        client.wait_for_jobs()

    times, learners = Times(), [Learner(client, number) for number in range(20)]
    for learner in learners:
        learner.sit_down(Times())
    with times.of("all"), ThreadPoolExecutor(1) as pool:
        working = pool.submit(work_and_wait)
        while not working.done() or len(times.milliseconds["answer"]) < 5:
            learners.append(learner := learners.pop(0))
            learner.answer(times)
            learner.look(times)
            time.sleep(0.25)
        working.result()
    return times


def _neighbours(client: Client) -> dict[str, Callable[[], object]]:
    large = Learner(client, 0)
    large.add_history(30_000)
    client.wait_for_jobs()
    export = client.get(f"{large.path}/export").raise_for_status().content
    sheet = "code,statement\n" + "".join(f"A.{n},Count to {n} by steps\n" for n in range(50_000))
    statements = [
        {
            "actor": {"mbox": "mailto:learner@example.org"},
            "verb": {"id": "http://adlnet.gov/expapi/verbs/answered"},
            "object": {"id": f"https://example.org/question/{number}"},
            "result": {"success": number % 3 > 0},
        }
        for number in range(10_000)
    ]
    chatting = [Learner(client, number, model_consent=True) for number in range(40)]

    def upload(path: str, content: bytes) -> Callable[[], object]:
        return lambda: client.post(path, files={"file": ("big", content)}).raise_for_status()

    def chat(learner: Learner) -> None:
        learner.sit_down(Times())
        said = {"key": "chat", "step": learner.due["step"], "text": "What does times mean?"}
        client.write(f"{learner.session}/message", **said)

    def forget() -> None:
        first = client.read(f"{large.path}/memory/records", limit=1)["results"][0]["id"]
        client.write(f"{large.path}/memory/forget", key="forget", records=[first])

    return {
        "Does nothing": lambda: time.sleep(5),
        "Imports 30,000 records": upload("/imports", export),
        "Imports 50,000 standards": upload("/frameworks", sheet.encode()),
        "Imports 10,000 xAPI statements": upload(
            f"{chatting[0].path}/statement-imports", json.dumps(statements).encode()
        ),
        "Exports 30,000 records": lambda: client.get(f"{large.path}/export").raise_for_status(),
        "Has 40 chats on a hung model": lambda: list(ThreadPoolExecutor(40).map(chat, chatting)),
        "Forgets one of 30,000 records": forget,
        "Deletes 30,000 records": lambda: client.delete(large.path).raise_for_status(),
    }
