"""Scores the three rules that read words with no model, on held-out, model-labelled examples.

It prints totals alone: an example that has been read is no longer held out.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from learnmem.methods import Direction
from learnmem.text.notes import Statement, contradicts
from learnmem.text.terms import terms_of
from learnmem.vocabulary import Mode
from memory.consolidation.rules.remarks import remarks_in
from teaching.review.rules.approaches import choice_in


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent / "held_out")
    parser.add_argument("--dialogues", type=Path, help="MathDial, to count needless quotes")
    given = parser.parse_args()
    sessions, pairs, notes = (
        json.loads((given.folder / f"{name}.json").read_text())
        for name in ("sessions", "instructions", "choices")
    )
    report(
        "Messages quoted",
        (
            (at == session["matters"], is_quoted(message))
            for session in sessions
            for at, message in enumerate(session["learner"])
        ),
    )
    for name, goals in (("on one goal", frozenset("g")), ("with no goal", frozenset[str]())):
        read = (
            (p, Statement(p["instruction"], goals), Statement(p["guess"], goals)) for p in pairs
        )
        report(
            f"Guesses set aside, {name}", ((p["contradicts"], contradicts(*s)) for p, *s in read)
        )
    report("Worked examples chosen", ((bool(n["start_with"]), chooses(n["note"])) for n in notes))
    if given.dialogues:
        report(
            "MathDial turns quoted",
            (
                (False, is_quoted(turn["student_reply"], dialogue["question"]))
                for dialogue in map(json.loads, given.dialogues.read_text().splitlines())
                for turn in dialogue["teacher_turns"]
                if turn["student_reply"]
            ),
        )


def is_quoted(message: str, question: str = "") -> bool:
    return bool(remarks_in(message, set(terms_of(question)), is_sure=True))


def chooses(note: str) -> bool:
    direction = Direction(record=None, text=note, method="", goals=[])
    return choice_in([direction], []).mode == Mode.WORKED_EXAMPLE


def report(name: str, outcomes: Iterable[tuple[bool, bool]]) -> None:
    """Each outcome is whether the rule should have acted, and whether it did."""
    counts = Counter(outcomes)
    right, wrong = counts[True, True], counts[False, True]
    print(
        f"{name}: {right} of {right + counts[True, False]} that should be,"
        f" {wrong} of {wrong + counts[False, False]} that should not"
    )


if __name__ == "__main__":
    main()
