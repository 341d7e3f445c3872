"""Parses the commands and flags of `student.py`, and runs them on a local or remote memory."""

import json
import os
import re
import sys
import uuid
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from memory.concepts.student import output
from memory.concepts.student.remote import Failure, Memory, Remote

CONFIDENCE = ("low", "medium", "high")
Change = dict[str, Any]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--url", help="a server; default: LEARNMEM_URL, or this machine's data")
    parser.add_argument("--token", help="default: LEARNMEM_TOKEN, which `ps` does not show")
    parser.add_argument("--project", help="an id or a title; default: LEARNMEM_PROJECT")
    commands = parser.add_subparsers(dest="action", required=True, metavar="COMMAND")

    def command(name: str, does: str, *names: str, under: Any = commands) -> ArgumentParser:
        made: ArgumentParser = under.add_parser(name, help=does, description=does)
        for each in names:
            made.add_argument(each, metavar="NAME" if each == "concept" else each.upper())
        return made

    command("init", "start, or change your profile").add_argument("--profile")
    command("info", "show your profile and totals")
    command("list", "list the concepts")
    command("show", "show a concept", "concept")
    command("related", "show what a concept builds on", "concept")
    add = command("add", "track a concept, with your own estimate", "concept")
    add.add_argument("mastery", type=int, metavar="MASTERY", help="0 to 100")
    add.add_argument("confidence", choices=CONFIDENCE, type=str.lower)
    add.add_argument("--related", default="", metavar='"A,B"')
    update = command("update", "change your own estimate", "concept")
    update.add_argument("--mastery", type=int)
    update.add_argument("--confidence", choices=CONFIDENCE, type=str.lower)
    command("struggle", "note a struggle", "concept", "text")
    command("breakthrough", "note a breakthrough", "concept", "text")
    command("link", "say that a concept builds on another", "concept", "related")
    command("unlink", "take that back", "concept", "related")
    beliefs = command("misconception", "note, resolve or list mistaken beliefs").add_subparsers(
        dest="verb", required=True
    )
    belief = command("add", "note one", "concept", under=beliefs)
    belief.add_argument("--belief", required=True, dest="text")
    belief.add_argument("--correction", required=True)
    resolve = command("resolve", "mark one as resolved", "concept", under=beliefs)
    resolve.add_argument("index", type=int)
    listing = command("list", "list them, with their indexes", under=beliefs)
    listing.add_argument("concept", nargs="?", metavar="NAME")
    listing.add_argument("--resolved", action="store_const", const=True)
    listing.add_argument("--unresolved", action="store_const", const=False, dest="resolved")
    end = command("session-end", "save several changes, all or none")
    for flag, form in (("update", "70:medium"), ("struggle", "text"), ("breakthrough", "text")):
        end.add_argument(f"--{flag}", action="append", default=[], metavar=f'"NAME:{form}"')
    command("import", "add what a file of student.py's holds", "file")
    export = command("export", "write such a file, or print it")
    export.add_argument("file", nargs="?", metavar="FILE")


def main(arguments: list[str]) -> None:
    parser = ArgumentParser("learnmem student", description="Keep track of what you are learning.")
    add_arguments(parser)
    run(parser.parse_args(arguments))


def run(given: Namespace) -> None:
    url, token, project = (
        (getattr(given, name) or os.environ.get(f"LEARNMEM_{name.upper()}", "")).strip()
        for name in ("url", "token", "project")
    )
    may_create = given.action in ("init", "import")
    try:
        if url:
            memory: Memory = Remote(url, token, project, may_create=may_create)
        else:
            from memory.concepts.student.local import Local  # it sets Django up

            memory = Local(token, project, may_create=may_create)
        text = _run_action(memory, given)
    except (Failure, OSError) as failure:
        sys.exit(output.safe(f"learnmem student: {failure}"))
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    sys.stdout.write(text + "\n")


def _run_action(memory: Memory, given: Namespace) -> str:
    action = given.action
    if action == "export":
        text = json.dumps(memory.export(), indent=2, ensure_ascii=not given.file)
        if given.file:
            Path(given.file).write_text(text + "\n", "utf-8")
        return output.safe(f"Wrote {given.file}.") if given.file else text
    if action == "import":
        lines = memory.import_(Path(given.file).read_bytes())
    elif action == "misconception" and given.verb == "list":
        lines = output.misconceptions(memory.read(given.concept)["misconceptions"], given.resolved)
    elif action in ("show", "related"):
        lines = getattr(output, action)(memory.read(given.concept))
    elif action == "info":
        lines = [*output.info(memory.read(None)), f"Kept in:      {memory.where}"]
    elif action == "list":
        lines = output.table(memory.read(None))
    else:
        request = {"key": uuid.uuid4().hex, "changes": _changes(memory, given)}
        lines = memory.change(request | {"profile": getattr(given, "profile", None)})
        lines += [f"Ready. Your concepts are kept in {memory.where}."] * (action == "init")
    return "\n".join(map(output.safe, lines))


def _changes(memory: Memory, given: Namespace) -> list[Change]:
    if given.action == "init":
        return []
    if given.action == "session-end":
        return _session_end_changes(given, [each["name"] for each in memory.read(None)["concepts"]])
    fields = ("concept", "mastery", "confidence", "text", "correction", "related", "index")
    change = {name: value for name, value in vars(given).items() if name in fields}
    change["action"] = "resolve" if getattr(given, "verb", "") == "resolve" else given.action
    related = change.pop("related").split(",") if given.action == "add" else []
    link = {"action": "link", "concept": given.concept}
    return [change, *(link | {"related": name} for name in related if name.strip())]


def _session_end_changes(given: Namespace, names: list[str]) -> list[Change]:
    changes: list[Change] = []
    for each in given.update:
        if not (parts := re.fullmatch(r"(?s)(.+):\s*(-?[0-9]{1,9})\s*:\s*(\w+)\s*", each)):
            raise Failure(f"Write --update as NAME:70:medium, not as “{each}”. Nothing was saved.")
        estimate = {"mastery": int(parts[2]), "confidence": parts[3].lower()}
        changes.append({"action": "update", "concept": parts[1], **estimate})
    for action in ("struggle", "breakthrough"):
        for each in getattr(given, action):
            changes.append({"action": action, **_name_and_text(each, names, action)})
    if not changes:
        raise Failure("Give at least one --update, --struggle or --breakthrough.")
    return changes


def _name_and_text(given: str, names: list[str], flag: str) -> Change:
    """Splits NAME:text after the longest known name, or else at the first lone colon."""
    known = {name.casefold() for name in names}
    lone = [found.start() for found in re.finditer("(?<!:):(?!:)", given)]
    colons = lone or [found.start() for found in re.finditer(":", given)]
    fitting = [at for at in colons if given[:at].strip().casefold() in known]
    if not (fitting or lone):
        raise Failure(f"Write --{flag} as NAME:text, not as “{given}”. Nothing was saved.")
    at = fitting[-1] if fitting else lone[0]
    return {"concept": given[:at], "text": given[at + 1 :]}
