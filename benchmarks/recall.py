"""Recall@10 of search, through a real server, by words and then with meaning.

    python -m benchmarks.recall [FOLDER]

FOLDER holds conversations as NAME.turns.jsonl and NAME.questions.jsonl, in LoCoMo's fields.
The teaching queries in this package are always measured.
"""

import argparse
import json
from pathlib import Path
from statistics import mean
from typing import Any

import yaml

from benchmarks.serving import Served, served

TEACHING = Path(__file__).with_name("teaching_queries.yaml")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    folder = parser.parse_args().folder
    for name, settings in (("Words alone", {"EMBEDDINGS": "off"}), ("Words and meaning", {})):
        with served(**settings) as server:
            print(f"\n{name}")
            files = sorted(folder.glob("*.turns.jsonl")) if folder else []
            each = {file.name.split(".")[0]: _conversation(server, file) for file in files}
            for label, shares in each.items():
                print(f"  {label}: {mean(shares):.3f} of {len(shares)} questions")
            if shares := [share for shares in each.values() for share in shares]:
                print(f"  Conversations, recall@10: {mean(shares):.3f} of {len(shares)} questions")
            ranks = _teaching(server)
            within = {k: sum(0 < rank <= k for rank in ranks) for k in (1, 3, 10)}
            print(f"  Teaching queries, of {len(ranks)}, found within so many results: {within}")


def _lines(file: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in file.read_text().splitlines()]


def _search(server: Served, project: str, question: str) -> list[str]:
    return [r["id"] for r in server.get(f"{project}/memory/search", q=question)["results"]]


def _conversation(server: Served, file: Path) -> list[float]:
    project, turns = server.project(file.name), _lines(file)
    sessions = {n: server.post(f"{project}/sessions")["id"] for n in {t["session"] for t in turns}}
    observations = [
        {"key": turn["id"], "kind": "message", "session": sessions[turn["session"]]}
        | {"occurred_at": turn["date"], "speaker": turn["speaker"], "text": turn["text"]}
        for turn in turns
    ]
    names = dict(zip(server.observe(project, observations), (t["id"] for t in turns), strict=True))
    for session in sessions.values():  # so that their summaries compete, as they would in use
        server.post(f"{project}/sessions/{session}/close")
    server.settle(project)
    shares = []
    for asked in _lines(file.with_name(file.name.replace("turns", "questions"))):
        found = {names.get(record) for record in _search(server, project, asked["question"])}
        shares.append(len(found & set(asked["evidence"])) / len(set(asked["evidence"])))
    return shares


def _teaching(server: Served) -> list[int]:
    """For each query, the rank of the first right result, or 0."""
    sample, project = yaml.safe_load(TEACHING.read_text()), server.project("Teaching")
    goals = {
        name: server.post(f"{project}/goals", title=title)["id"]
        for name, title in sample["goals"].items()
    }
    observations = [
        {"key": name, **record, "goals": [goals[goal] for goal in record.get("goals", [])]}
        for name, record in sample["records"].items()
    ]
    names = dict(zip(server.observe(project, observations), sample["records"], strict=True))
    for number, chat in enumerate(sample["chats"]):
        session = server.post(f"{project}/sessions")["id"]
        turns = [
            {"key": f"{number}-{at}", "kind": "message", "session": session, "text": text}
            | {"speaker": "learner" if at % 2 else "tutor"}
            for at, text in enumerate(chat)
        ]
        server.observe(project, turns)
    server.settle(project)
    ranks = []
    for question, right in sample["queries"].items():
        found = [names.get(record) for record in _search(server, project, question)]
        ranks.append(next((rank for rank, name in enumerate(found, 1) if name in right), 0))
    return ranks


if __name__ == "__main__":
    main()
