# ruff: noqa: E501
"""Chooses the next command with which a learner explores a codebase, and reads its output."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from learnmem import languages
from teaching.mentor.rules.shell import fault_in_command

LINES_AFTER = 15
_HIT = re.compile(r"(?m)^(?:\./)?([\w@+][\w./@+ -]{0,150}):([0-9]{1,7}):")
_IDENTIFIER = re.compile(
    r"`([^`\s]{2,60})`|\b([a-z]+[A-Z]\w*|[A-Z][a-z]+[A-Z]\w*|\w+(?:_|::)\w+)\b"
)
_FILE = re.compile(
    r"(?<![\w./-])[\w./-]{1,150}\.(?:py|[jt]sx?|java|c|cc|cpp|h|hpp|rs|go|rb|php|cs|kt|swift|html|css|json|ya?ml|toml|md)\b"
)
_FAILED = re.compile(
    r"(?im)^.{0,80}(?:no such file|command not found|not a git repository|is not recognized|permission denied)"
)


class Purpose(StrEnum):
    LAYOUT = "layout"
    SEARCH = "search"
    READ = "read"
    HISTORY = "history"


@dataclass(frozen=True)
class Run:
    command: str
    output: str

    @property
    def purpose(self) -> Purpose:
        kinds = {
            Purpose.SEARCH: r"grep|rg\b",
            Purpose.HISTORY: "^git (?:log|blame)",
            Purpose.LAYOUT: r"^(?:ls|tree|find|pwd|git ls)",
        }
        return next(
            (purpose for purpose, sign in kinds.items() if re.search(sign, self.command)),
            Purpose.READ,
        )

    @property
    def failed(self) -> bool:
        return self.output.count("\n") < 3 and bool(_FAILED.search(self.output))

    @property
    def hits(self) -> list[tuple[str, int]]:
        """The first matching line in each file."""
        found = _HIT.findall(self.output) if self.purpose is Purpose.SEARCH else []
        return list({file: (file, int(line)) for file, line in reversed(found)}.values())[::-1]


@dataclass(frozen=True)
class Suggestion:
    purpose: Purpose
    command: str
    about: str = ""


def next_command(runs: Sequence[Run], concept: str, said: Sequence[str]) -> Suggestion | None:
    """`said` are the learner's messages. A name or a file in the latest is followed up first."""
    worked = [run for run in runs if not run.failed]
    if not worked:
        return Suggestion(Purpose.LAYOUT, "ls -a")
    in_git = any(".git" in run.output.split() for run in worked if run.purpose is Purpose.LAYOUT)
    search = (
        "git grep -niF -e {} | head -30"
        if in_git
        else "grep -rniIF --exclude-dir=node_modules --exclude='.*' -e {} . | head -30"
    )
    hits = [hit for run in reversed(worked) for hit in run.hits]
    latest = said[-1][:2000] if said else ""
    named = [_read(*hit) for hit in hits if hit[0].rpartition("/")[2] in latest]
    terms = [*_names_in(latest), *(name for each in said for name in _names_in(each[:2000]))]
    stop_words = languages.current().search.stop_words
    terms += sorted(
        (w for w in re.findall(r"\w{3,}", concept) if w.lower() not in stop_words),
        key=len,
        reverse=True,
    )[:1]
    searches = [
        Suggestion(Purpose.SEARCH, search.format(shlex.quote(term)), term) for term in terms
    ]
    history = [
        Suggestion(Purpose.HISTORY, f"git log --oneline -5 -- {shlex.quote(file)}", file)
        for file, _line in hits[:1]
        if in_git
    ]
    reads = [_read(*hit) for hit in hits[:2]]
    order = (
        [*named, *reads, *searches, *history]
        if worked[-1].hits
        else [*named, *searches[: len(_names_in(latest))], *reads, *searches, *history]
    )
    done = {run.command for run in runs}
    return next(
        (s for s in order if s.command not in done and not fault_in_command(s.command)), None
    )


def _names_in(text: str) -> list[str]:
    return [quoted or bare for quoted, bare in _IDENTIFIER.findall(_FILE.sub(" ", text))][:3]


def _read(file: str, line: int) -> Suggestion:
    span = f"{max(line - LINES_AFTER // 3, 1)},{line + LINES_AFTER}p"
    return Suggestion(Purpose.READ, f"sed -n {span} {shlex.quote(file)}", f"{file}:{line}")


def place_last_read(runs: Sequence[Run]) -> str | None:
    hits = [hit for run in runs for hit in run.hits]
    reads = (
        run.command for run in reversed(runs) if run.purpose is Purpose.READ and not run.failed
    )
    return next(
        (f"{file}:{line}" for command in reads for file, line in hits if file in command), None
    )


def names_an_unseen_file(text: str, seen: str) -> bool:
    return any(
        file.removeprefix("./") not in seen and not all(part in seen for part in file.split("/"))
        for file in _FILE.findall(text)
    )


def quotes_output(text: str, runs: Sequence[Run]) -> bool:
    lines = (_HIT.sub("", line).strip() for run in runs for line in run.output.splitlines())
    return any(len(line) >= 20 and line in text for line in lines)


def is_pasted(text: str) -> bool:
    """Returns whether a chat message looks like pasted output or code."""
    lines = [re.sub("`[^`]*`", "name", line) for line in text.splitlines() if line.strip()]
    code = [line for line in lines if re.search(r"[{}=]|//|;\s*$|\(\)|^\S+:\d+[:-]", line)]
    if len(lines) < 2:
        return bool(re.match(r"\S+:\d+[:-]", text))
    names = [line for line in lines if len(line.split()) == 1 or re.match(r"[-dl][-rwx]{9}", line)]
    return 2 * len(code) >= len(lines) or 2 * len({*code, *names}) > max(len(lines), 4)
