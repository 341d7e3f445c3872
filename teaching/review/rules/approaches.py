"""Which way of teaching to use: the one that an adult chose, or else the one with a good record."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from learnmem import languages
from learnmem.methods import Direction, Method, MethodResults, method_key
from learnmem.vocabulary import Mode
from teaching.questions.rules.ladder import APPROACH, WORKED_EXAMPLE

ANY_METHOD = "any"
"""As a note's `method`, it withdraws every earlier choice."""
METHODS = {
    Mode.WORKED_EXAMPLE: Method.WORKED_EXAMPLE,
    Mode.DIRECT: Method.EXPLANATION,
    Mode.SOCRATIC: Method.QUESTION,
    Mode.INQUIRY: Method.INQUIRY,
    Mode.PBL: Method.PROJECT_LINK,
    Mode.TEACH_BACK: Method.TEACH_BACK,
}
FIRST_RUNGS = {Mode.WORKED_EXAMPLE: WORKED_EXAMPLE, Mode.DIRECT: APPROACH}
"""The ways that begin with help, and its rung."""
FEWEST_TRIES, GOOD_SHARE, POOR_SHARE = 2, 2 / 3, 1 / 3
LONGEST_SENTENCE = 400

_MODES = {method_key(name): mode for mode in METHODS for name in (mode, METHODS[mode])}


@dataclass(frozen=True)
class Choice:
    """What adults have said about how to start."""

    mode: Mode | None = None
    note: Direction | None = None
    """The note that chose `mode`."""
    refused: frozenset[Mode] = frozenset()

    @property
    def rung(self) -> int | None:
        return FIRST_RUNGS.get(self.mode) if self.mode else None


@dataclass(frozen=True)
class TrackRecord:
    """How often the next try was right after one way of teaching."""

    mode: Mode
    right: int
    tried: int
    record: str | None = None
    """The record that says so, if it is in this Project."""

    @property
    def share(self) -> float:
        return self.right / self.tried

    @property
    def is_good(self) -> bool:
        return self.share >= GOOD_SHARE


def choice_in(notes: Sequence[Direction], goals: Collection[str]) -> Choice:
    """Reads notes newest first, so that a later one overrules an earlier."""
    refused: set[Mode] = set()
    for note in (note for note in notes if not note.goals or set(note.goals) & set(goals)):
        said = dict(_said_in(note.text))
        if not said and (named := _MODES.get(method_key(note.method))):
            said = {named: True}
        refused |= {mode for mode, is_wanted in said.items() if not is_wanted}
        if wanted := [mode for mode in said if mode not in refused]:
            return Choice(wanted[0], note, frozenset(refused))
        if method_key(note.method) == ANY_METHOD:
            break
    return Choice(refused=frozenset(refused))


def _said_in(text: str) -> Iterator[tuple[Mode, bool]]:
    """Yields each way of starting that the text plainly names, and whether it is wanted."""
    words = languages.current().instructions
    sentences = words.sentence_end.split(text.casefold().replace("’", "'"))
    short = (" ".join(s.split()) for s in sentences if len(s) <= LONGEST_SENTENCE)
    plain = (words.run_on.sub(r"\1;", s) for s in short if not words.not_plain.search(s))
    for said in (clause for sentence in plain for clause in words.clause_end.split(sentence)):
        clause = said.strip()
        for pattern, replacement in words.rewrites:
            clause = pattern.sub(replacement, clause).strip()
        refusal = words.refusal.match(clause)
        clause = clause[refusal.end() :] if refusal else clause
        is_praised = words.praise.search(said) and not words.doubt.search(said)
        if (refusal or is_praised or words.wish.match(clause)) and not words.doubt.search(clause):
            named = [mode for mode, pattern in words.starts.items() if pattern.search(clause)]
            if refusal or len(named) == 1:
                yield from ((mode, not refusal) for mode in named)


def track_records(experience: Iterable[MethodResults], goals: Collection[str]) -> list[TrackRecord]:
    """Returns the ways that the tutor has, best first. The goal's own experience leads."""
    found: dict[Mode, TrackRecord] = {}
    relevant = [each for each in experience if not each.goals or set(goals) & set(each.goals)]
    for each in sorted(relevant, key=lambda each: (not each.goals, -each.tried)):
        if (mode := _MODES.get(method_key(each.method))) and each.tried >= FEWEST_TRIES:
            found.setdefault(mode, TrackRecord(mode, each.right, each.tried, each.record))
    return sorted(found.values(), key=lambda each: (-each.share, -each.tried, each.mode))


def promising(records: Iterable[TrackRecord], choice: Choice) -> list[TrackRecord]:
    return [r for r in records if r.is_good and r.mode not in choice.refused]


def to_avoid(records: Iterable[TrackRecord], choice: Choice) -> frozenset[Mode]:
    return choice.refused | {each.mode for each in records if each.share <= POOR_SHARE}


def mode_for(choice: Choice, records: Sequence[TrackRecord], usual: Mode) -> Mode:
    """Returns the tutor's way of helping, where neither the learner nor a setting names one."""
    avoided = to_avoid(records, choice)
    best = [each.mode for each in promising(records, choice)]
    others = [mode for mode in (usual, Mode.SOCRATIC, Mode.DIRECT) if mode not in avoided]
    return choice.mode or next(iter([*best, *others]), usual)
