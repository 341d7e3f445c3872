"""With consent, a model adds prose and hypotheses to a closed session."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from django.db.models import F, QuerySet
from pydantic import Field

from learnmem.jobs.queue import Lease, enqueue
from learnmem.language_model.client import Answered, Fault, ModelFailed, NoModel, Prompt, ask
from learnmem.language_model.usage import may_use_model
from learnmem.projects.access import lock_for_upkeep
from learnmem.projects.goals import goals_of
from learnmem.projects.models import Project
from learnmem.shapes import Input
from memory.consolidation.findings import Finding
from memory.consolidation.inferences import belief_in, restated
from memory.consolidation.job import commit
from memory.consolidation.summaries import shortened
from memory.consolidation.vetoes import subject_of, vetoes_of
from memory.records.lookup import active, ledger_of
from memory.records.models import Ledger, Record, Session
from memory.rules.hypotheses import Belief
from memory.rules.labels import label_in
from memory.vocabulary import (
    DERIVED_KINDS,
    OPEN_STAGES,
    WORK_KINDS,
    Audience,
    Channel,
    Kind,
    Stage,
    Theme,
)
from memory.writing import NARRATE

VERSION = 1
MOST_RECORDS = 60
MOST_HYPOTHESES = 3
LONGEST_TEXT = 1000
SHOWN = (
    "id",
    "kind",
    "provenance",
    "goals",
    "outcome",
    "assistance",
    "mistake",
    "signal",
    "speaker",
)


class Claim(Input):
    text: str = Field(min_length=1, max_length=LONGEST_TEXT)
    cites: list[str]


class Guess(Claim):
    goal: str
    same_as: str | None


class Notes(Input):
    summary: Claim | None
    hypotheses: list[Guess]


PROMPT = Prompt(
    Path(__file__).with_name("session_notes.txt"), 1, Notes, max_tokens=1500, timeout=30
)


def narrate(lease: Lease) -> None:
    """One session each run, so that a run fits inside its lease."""
    waiting = Session.objects.filter(project_id=lease.project_id, model_calls_left__gt=0)
    session = waiting.order_by("closed_at").first()
    reading = Reading(session) if session else None
    answered, fault = _ask(reading, waiting) if reading and reading.records else (None, None)
    with lock_for_upkeep(lease.project_id) as project:
        if project and reading and answered and may_use_model(project) and reading.still_holds():
            fault = _save(project, reading, answered)
        lease.finish(error=f"model {fault}" if fault else "")
        waiting.filter(id=session.id if session else "").update(model_calls_left=0)
        if waiting.exists():
            enqueue(NARRATE, lease.project_id)


class Reading:
    """What the model is shown. Nothing for adults only leaves the server."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._open = active(session.project_id, Audience.EVERYONE)
        own = self._open.filter(session=session, contests=None).exclude(kind__in=DERIVED_KINDS)
        self.records = list(own.order_by("-occurred_at", "-first_seq")[:MOST_RECORDS])[::-1]
        self.goals = goals_of(session.project_id, {g for r in self.records for g in r.goals})
        known = self._open.filter(kind=Kind.INFERENCE, stage__in=OPEN_STAGES, subject__isnull=False)
        self.hypotheses = list(known.filter(mention__target__in=self.goals).distinct()[:20])

    def data(self) -> dict[str, object]:
        def shown(record: Record) -> dict[str, object]:
            words = {
                n: shortened(getattr(record, n) or "", LONGEST_TEXT) for n in ("question", "text")
            }
            fields = {name: getattr(record, name) for name in SHOWN} | words
            return {name: value for name, value in fields.items() if value}

        return {
            "goals": [{"id": goal.id, "title": goal.title} for goal in self.goals.values()],
            "records": [shown(record) for record in self.records],
            "open_hypotheses": [
                {"id": h.id, "goals": h.goals, "text": h.text} for h in self.hypotheses
            ],
        }

    def still_holds(self) -> bool:
        """Nothing that it holds has been corrected, hidden or forgotten since it was read."""
        lineages = {record.lineage for record in self.hypotheses}
        return self._open.filter(id__in=[r.id for r in self.records]).count() == len(
            self.records
        ) and self._open.filter(lineage__in=lineages).count() == len(lineages)

    def grounds(self, claim: Claim) -> list[Record]:
        """The records that it cites. None at all if one is invented, or if it labels the child."""
        cited = [record for record in self.records if record.id in claim.cites]
        return cited if len(cited) == len(set(claim.cites)) and not label_in(claim.text) else []


def _ask(
    reading: Reading, waiting: QuerySet[Session]
) -> tuple[Answered[Notes] | None, Fault | None]:
    fault = None
    # The call is counted first, so that not even a crash can lead to one too many.
    mine = waiting.filter(id=reading.session.id)
    while reading.still_holds() and mine.update(model_calls_left=F("model_calls_left") - 1):
        try:
            return ask(reading.session.project_id, PROMPT, reading.data()), None
        except NoModel:
            break
        except ModelFailed as failure:
            fault = failure.fault
            if fault in (Fault.REFUSED, Fault.REJECTED):
                break
    return None, fault


def _save(project: Project, reading: Reading, answered: Answered[Notes]) -> Fault | None:
    notes, ledger = answered.reply, ledger_of(project)
    guesses = notes.hypotheses[:MOST_HYPOTHESES]
    sound = [guess for guess in guesses if _shows_work(reading.grounds(guess), guess.goal)]
    findings = {f.subject: f for guess in sound for f in _hypothesis(ledger, reading, guess)}
    dropped = len(sound) < len(guesses)
    if notes.summary and (basis := reading.grounds(notes.summary)):
        subject = subject_of(Theme.SESSION, reading.session.id, Channel.MODEL)
        findings[subject] = Finding(subject, notes.summary.text, basis, session=reading.session.id)
    elif notes.summary:
        dropped = True
    seen = [*reading.records, *reading.hypotheses]
    signed = [
        f if f.model else replace(f, model=answered.author, also_read=seen)
        for f in findings.values()
    ]
    commit(project, signed, None, ledger.consolidated_seq)
    if dropped:
        answered.blame(Fault.UNGROUNDED)
    return Fault.UNGROUNDED if dropped else None


def _shows_work(basis: Sequence[Record], goal: str) -> bool:
    """A note or a message may only be recalling what memory already said."""
    return any(record.kind in WORK_KINDS and goal in record.goals for record in basis)


def _hypothesis(ledger: Ledger, reading: Reading, guess: Guess) -> Iterator[Finding]:
    basis = reading.grounds(guess)
    on_goal = subject_of(Theme.MISCONCEPTION, guess.goal, Channel.MODEL, "")
    subject = on_goal + ledger.seal("guess", " ".join(guess.text.casefold().split()))[:16]
    # A rejected guess could come back in other words, so its veto covers all on its goal.
    vetoed = [v.seq for name, v in vetoes_of(ledger.project_id).items() if name.startswith(on_goal)]
    if max(record.first_seq for record in basis) <= max(vetoed, default=0):
        return
    same = (h for h in reading.hypotheses if h.id == guess.same_as or h.subject == subject)
    if (known := next(same, None)) is None:
        belief = Belief(Stage.HYPOTHESIS, basis[0].occurred_at or ledger.updated_at, ())
        yield Finding(subject, guess.text, basis, goals=[guess.goal], belief=belief)
    elif known.channel == Channel.MODEL and guess.goal in known.goals:  # rules look after their own
        current = active(ledger.project_id).get(lineage=known.lineage)
        if current.stage in OPEN_STAGES:
            yield restated(current, replace(belief_in(current), stage=Stage.CONFIRMED), basis)
