"""With consent, a model adds prose and hypotheses to a closed session."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from django.db.models import F

from learnmem.jobs.services.queue import Lease, enqueue
from learnmem.llm.client import Answered, Fault, ModelFailed, NoModel, Prompt, Reply, ask
from learnmem.llm.services import may_use_model
from learnmem.projects.models import Project
from learnmem.projects.services.access import lock_for_upkeep
from learnmem.schemas import Input
from learnmem.vocabulary import OPEN_STAGES, Channel, Outcome, Stage, Theme
from memory.consolidation.rules import Belief
from memory.consolidation.services.findings import Finding, save_findings
from memory.consolidation.services.inferences import belief_in, restated
from memory.consolidation.services.session_notes import Guess, Notes, SessionMaterial
from memory.consolidation.services.vetoes import subject_of, vetoes_of
from memory.intake.services.writer import CONSOLIDATE, MODEL_CALLS, NARRATE, writer_for
from memory.records.models import Ledger, Record, Session

VERSION = 1
MOST_HYPOTHESES = 3


class Matches(Input):
    same_as: list[str | None]


PROMPTS = Path(__file__).parents[1] / "prompts"
NOTES = Prompt(PROMPTS / "session_notes.txt", 1, Notes, max_tokens=1500, timeout=30)
MATCHES = Prompt(PROMPTS / "same_guess.txt", 1, Matches, max_tokens=200, timeout=30)


def narrate(lease: Lease) -> None:
    """One session each run."""
    waiting = Session.objects.filter(project_id=lease.project_id, model_calls_left__gt=0)
    session = waiting.order_by("closed_at").first()
    narration = Narration(SessionMaterial(session)) if session else None
    if narration and narration.reading.records:
        narration.ask()
    with lock_for_upkeep(lease.project_id) as project:
        if project and narration and may_use_model(project) and narration.reading.still_holds():
            narration.save(project)
        fault = narration.fault if narration else None
        lease.finish(error=f"model {fault}" if fault else "")
        Session.objects.filter(id=session.id if session else "").update(
            model_calls_left=0, model_failed=bool(fault)
        )
        if waiting.exists():
            enqueue(NARRATE, lease.project_id)


def allow_again(project_id: str) -> None:
    failed = Session.objects.filter(project_id=project_id, model_failed=True)
    failed.update(model_calls_left=MODEL_CALLS, model_failed=False)


class Narration:
    def __init__(self, reading: SessionMaterial) -> None:
        self.reading = reading
        self.fault: Fault | None = None
        self._answered: Answered[Notes] | None = None
        self._guesses: list[Guess] = []
        self._same_as: list[str | None] = []
        self._open = reading.sendable.filter(theme=Theme.MISCONCEPTION, stage__in=OPEN_STAGES)

    def ask(self) -> None:
        while self._answered is None and self.fault not in (Fault.REFUSED, Fault.REJECTED):
            try:
                self._answered, self.fault = self._call(NOTES, self.reading.data()), None
            except NoModel:
                return
            except ModelFailed as failure:
                self.fault = failure.fault
        if self._answered:
            self._check(self._answered)
            with suppress(NoModel, ModelFailed):  # the same words are still recognised
                self._match()

    def save(self, project: Project) -> None:
        if self._answered is None:
            return
        reading, summary = self.reading, self._answered.reply.summary
        with writer_for(project) as writer:
            findings = list(self._hypotheses(writer.ledger))
            if summary and (basis := reading.grounds(summary)):
                subject = subject_of(Theme.SESSION, reading.session.id, Channel.MODEL)
                findings.append(Finding(subject, summary.text, basis, session=reading.session.id))
            signature = {"model": self._answered.author, "also_read": reading.records}
            signed = {f.subject: f if f.model else replace(f, **signature) for f in findings}  # type: ignore[arg-type]
            save_findings(writer, list(signed.values()))
            # The rules go over the session again, to weigh the new guesses and update the profile.
            ledger, first = writer.ledger, min(record.seq for record in reading.records)
            ledger.consolidated_seq = min(ledger.consolidated_seq, first - 1)
            ledger.revision += 1
            enqueue(CONSOLIDATE, project.id)

    def _call(self, prompt: Prompt[Reply], data: object) -> Answered[Reply]:
        """The call is counted first, so that not even a crash can lead to one too many."""
        session = Session.objects.filter(id=self.reading.session.id, model_calls_left__gt=0)
        if not (
            self.reading.still_holds()
            and session.update(model_calls_left=F("model_calls_left") - 1)
        ):
            raise NoModel
        return ask(self.reading.session.project_id, prompt, data)

    def _check(self, answered: Answered[Notes]) -> None:
        summary, guesses = answered.reply.summary, answered.reply.hypotheses[:MOST_HYPOTHESES]
        self._guesses = [guess for guess in guesses if self.reading.work_behind(guess)]
        if self._guesses != guesses or (summary and not self.reading.grounds(summary)):
            self.fault = Fault.UNGROUNDED
            answered.blame(self.fault)

    def _match(self) -> None:
        """A separate call that returns ids alone, so that no older words can get into new ones."""
        known = self._open.filter(mention__target__in=[guess.goal for guess in self._guesses])
        if listed := [{"id": h.lineage, "goals": h.goals, "text": h.text} for h in known[:20]]:
            new = [guess.model_dump(include={"goal", "text"}) for guess in self._guesses]
            self._same_as = self._call(MATCHES, {"new": new, "open": listed}).reply.same_as

    def _hypotheses(self, ledger: Ledger) -> Iterator[Finding]:
        vetoes = vetoes_of(ledger.project_id)
        for guess, same_as in zip(
            self._guesses, [*self._same_as, *[None] * MOST_HYPOTHESES], strict=False
        ):
            basis = self.reading.grounds(guess)
            on_goal = subject_of(Theme.MISCONCEPTION, guess.goal, Channel.MODEL, "")
            subject = on_goal + ledger.seal("guess", " ".join(guess.text.casefold().split()))[:16]
            # A rejected guess could come back in other words, so its veto covers its whole goal.
            rulings = [veto for name, veto in vetoes.items() if name.startswith(on_goal)]
            if max(r.first_seq for r in basis) <= max((v.seq for v in rulings), default=0):
                continue
            on_same_goal = self._open.filter(mention__target=guess.goal)
            known = next(
                (h for h in on_same_goal if same_as == h.lineage or subject == h.subject), None
            )
            if known is None:
                belief = Belief(Stage.HYPOTHESIS, basis[0].occurred_at or ledger.updated_at, ())
                at = max((v.rejected_at for v in rulings if v.rejected_at), default=None)
                yield Finding(
                    subject, guess.text, basis, [guess.goal], belief=belief, rejected_at=at
                )
            elif known.channel == Channel.MODEL and self._happened_again(guess, known):
                yield restated(known, replace(belief_in(known), stage=Stage.CONFIRMED), basis)

    def _happened_again(self, guess: Guess, known: Record) -> bool:
        work = self.reading.work_behind(guess)
        return any(r.outcome != Outcome.CORRECT and r.lineage not in known.about for r in work)
