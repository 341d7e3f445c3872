"""The consolidation job: read without a lock, conclude, then commit if nothing has changed."""

from django.db.models import Q
from django.dispatch import Signal

from learnmem.jobs.services.queue import Lease, enqueue
from learnmem.projects.models import Project
from learnmem.projects.services.access import lock_without_actor
from learnmem.vocabulary import Theme
from memory.consolidation.services.findings import Finding, save_findings
from memory.consolidation.services.inferences import inferences
from memory.consolidation.services.material import Material
from memory.consolidation.services.profile import profile
from memory.consolidation.services.summaries import goal_summaries, session_summaries
from memory.consolidation.services.vetoes import subject_of
from memory.intake.services.writer import CONSOLIDATE, writer_for
from memory.records.models import Ledger
from memory.records.services.lookup import ledger_of

VERSION = 1
GOAL_THEMES = (Theme.GOAL, Theme.MISCONCEPTION, Theme.PREREQUISITE, Theme.TEACHING)


consolidated = Signal()
"""Sent with `project_id`, under the lock, so that upper layers can plan from what is now known."""


def consolidate(lease: Lease) -> None:
    began = Ledger.objects.filter(project_id=lease.project_id).first() or Ledger()
    material = Material(lease.project_id, began)
    findings = conclude(material)
    with lock_without_actor(lease.project_id) as project:
        lease.finish()  # which fails if the Project is gone, since its jobs went with it
        assert project is not None  # noqa: S101
        if ledger_of(project).revision != began.revision:
            enqueue(CONSOLIDATE, project.id)
        else:
            _commit(project, findings, material)
            consolidated.send(Project, project_id=project.id)


def conclude(material: Material) -> list[Finding]:
    return [*session_summaries(material), *goal_summaries(material), *inferences(material)]


def _commit(project: Project, findings: list[Finding], material: Material) -> None:
    """Saves the summaries and inferences, and then the profile that cites them."""
    covers_to = material.covers_to
    with writer_for(project) as writer:
        nothing_waits = covers_to == writer.ledger.latest_seq
        save_findings(writer, findings, _replaceable(material))
    with writer_for(project) as writer:
        save_findings(writer, profile(project.id), Q(theme=Theme.PROFILE))
        writer.ledger.consolidated_seq = writer.ledger.latest_seq if nothing_waits else covers_to
        writer.ledger.revision += 1


def _replaceable(material: Material) -> Q:
    """Returns a filter for the conclusions that this run would repeat, if they still held."""
    if not material.ledger.consolidated_seq:
        return Q(theme__in=(Theme.SESSION, *GOAL_THEMES))
    replaceable = Q(pk__in=[])
    for goal in material.touched:
        replaceable |= Q(subject__regex=f"^({'|'.join(subject_of(t, goal) for t in GOAL_THEMES)})")
    return replaceable
