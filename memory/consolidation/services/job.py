"""The consolidation job: read without a lock, conclude, then commit if nothing has changed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from django.dispatch import Signal

from learnmem.databases.batches import batches, in_turns
from learnmem.jobs.services.queue import Lease, LeaseLost, enqueue
from learnmem.projects.models import Project
from learnmem.projects.services.access import lock_without_actor
from learnmem.vocabulary import Status, Theme
from memory.consolidation.experience.findings import experiences
from memory.consolidation.models import Change
from memory.consolidation.services.findings import Finding, needs_saving, save_findings
from memory.consolidation.services.guesses import cleared_guesses, cleared_items
from memory.consolidation.services.inferences import inferences
from memory.consolidation.services.material import Material
from memory.consolidation.services.profile import profile
from memory.consolidation.services.summaries import goal_summaries, session_summaries
from memory.intake.services.writer import CONSOLIDATE, Writer, writer_for
from memory.records.models import Record
from memory.records.services.lookup import active, ledger_of

VERSION = 1
CITED_IN_A_TURN = 1000
"""Findings are saved in turns of about this many citations, so that other writers get the lock."""

consolidated = Signal()
"""Sent with `project_id`, under the lock, so that upper layers can plan from what is now known."""


class Overtaken(Exception):
    """Something was corrected or forgotten after the run had read it."""


def consolidate(lease: Lease) -> None:
    project = Project.objects.filter(id=lease.project_id).first()
    if project is None:
        raise LeaseLost  # its jobs went with it
    material = Material(project, ledger_of(project))
    with suppress(Overtaken):
        _save(lease, material)
        return
    with lock_without_actor(project.id):
        lease.finish()
        enqueue(CONSOLIDATE, project.id)


def conclude(material: Material) -> Iterator[Finding]:
    yield from session_summaries(material)
    yield from goal_summaries(material)
    yield from inferences(material)
    yield from experiences(material.project.id, material.ledger, material.retaught())
    yield from cleared_guesses(material)


def _save(lease: Lease, material: Material) -> None:
    """Saves the summaries and inferences, and then the profile that cites them.

    The watermark moves last, so a run that stops part of the way is made good by the next.
    """
    findings = list(conclude(material))
    unfounded = material.unfounded({finding.subject for finding in findings})
    cleared = list(cleared_items(material))
    turns = Turns(material.project.id, material.ledger.revision)
    *earlier, last = list(_in_portions(material, findings)) or [[]]
    for [some] in in_turns(earlier, 1):
        with turns.writing() as writer:
            lease.check()
            save_findings(writer, some)
    with lock_without_actor(material.project.id):
        lease.finish()
        with turns.writing() as writer:
            nothing_waits = material.covers_to + turns.written == writer.ledger.latest_seq
            save_findings(writer, last)
            for ids in batches(unfounded):
                Record.objects.filter(id__in=ids).update(status=Status.SUPERSEDED)
            for old, new in cleared:
                writer.supersede(old, new)
        with turns.writing() as writer:
            if lines := profile(material.project.id):
                save_findings(writer, lines)
            else:
                stale = active(material.project.id).filter(subject=Theme.PROFILE)
                stale.update(status=Status.SUPERSEDED)
            ledger = writer.ledger
            ledger.consolidated_seq = ledger.latest_seq if nothing_waits else material.covers_to
        if material.trails:
            material.trails.save()
        last_read = max(material.changes, default=0)
        Change.objects.filter(project=material.project, id__lte=last_read).delete()
        consolidated.send(Project, project_id=material.project.id)


def _in_portions(material: Material, findings: Sequence[Finding]) -> Iterator[list[Finding]]:
    """Yields the findings that differ from what is saved. Comparing needs no lock."""
    start = cited = 0
    for end, finding in enumerate(findings, 1):
        cited += len(finding.basis)
        if cited >= CITED_IN_A_TURN or end == len(findings):
            if some := needs_saving(material.project.id, findings[start:end]):
                yield some
            start, cited = end, 0


@dataclass
class Turns:
    """A run's turns at the lock. Each needs the Project to be as the last one left it."""

    project_id: str
    revision: int
    written: int = 0

    @contextmanager
    def writing(self) -> Iterator[Writer]:
        with lock_without_actor(self.project_id) as project:
            if project is None:
                raise LeaseLost
            with writer_for(project) as writer:
                if writer.ledger.revision != self.revision:
                    raise Overtaken
                before = writer.ledger.latest_seq
                yield writer
                self.written += writer.ledger.latest_seq - before
                writer.ledger.revision += 1
            self.revision = writer.ledger.revision
