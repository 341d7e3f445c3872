"""Saves conclusions as records. Only one that has changed gets a new version."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q
from django.utils.text import Truncator

from learnmem.schemas import MAX_TEXT
from learnmem.vocabulary import Audience, Channel, Kind, Provenance, Status, Theme
from memory.consolidation.models import Veto
from memory.consolidation.rules import Belief
from memory.consolidation.services.vetoes import vetoes_of
from memory.intake.services.writer import Writer
from memory.records.models import Record
from memory.records.services.lookup import active

MOST_CITED = 200
COMPARED = ("status", "text", "cites", "goal_versions", "audience", "stage", "valid_until")


@dataclass(frozen=True)
class Finding:
    """A summary or an inference, before it is saved as a record."""

    subject: str
    text: str
    basis: Sequence[Record]
    """The records that it rests on, oldest first."""
    goals: Sequence[str] | None = None
    """By default, the goals of the records in `basis`."""
    session: str | None = None
    belief: Belief | None = None
    """An inference has one, and a summary has none."""
    private: bool = False
    """Whether adults-only evidence outside `basis` has shaped it."""
    model: str | None = None
    rejected_at: datetime | None = None
    """When an adult rejected a guess that may have been this one in other words."""
    also_read: Sequence[Record] = ()
    """Records that were read for it. They are not cited, but might be quoted."""

    def as_record(self) -> Record:
        cited = self.basis[-MOST_CITED:]
        versions = {goal: v for record in self.basis for goal, v in record.goal_versions.items()}
        goals = versions if self.goals is None else self.goals
        private = self.private or any(r.audience == Audience.ADULTS for r in self.basis)
        return Record(
            subject=self.subject,
            theme=Theme(self.subject.partition(":")[0]),
            kind=Kind.INFERENCE if self.belief else Kind.SUMMARY,
            text=Truncator(self.text).chars(MAX_TEXT) if len(self.text) > MAX_TEXT else self.text,
            provenance=Provenance.INFERRED,
            channel=Channel.MODEL if self.model else Channel.RULES,
            evaluator=self.model,
            rejected_at=self.rejected_at,
            session_id=self.session,
            occurred_at=max(record.occurred_at for record in self.basis if record.occurred_at),
            goal_versions={goal: versions[goal] for goal in goals if goal in versions},
            cites=[record.id for record in cited],
            about=sorted({record.lineage for record in (*cited, *self.also_read)}),
            audience=Audience.ADULTS if private else Audience.EVERYONE,
            stage=self.belief.stage if self.belief else None,
            valid_from=self.belief.valid_from if self.belief else None,
            valid_until=self.belief.valid_until if self.belief else None,
        )


def save_findings(writer: Writer, findings: Sequence[Finding], replacing: Q | None = None) -> None:
    """Saves the findings that are not vetoed, and withdraws others that match `replacing`."""
    project_id = writer.project.id
    vetoes = vetoes_of(project_id)
    subjects = [finding.subject for finding in findings]
    kept = Record.objects.filter(project_id=project_id, subject__in=subjects)
    latest = {record.subject: record for record in kept.order_by("seq")}
    for finding in findings:
        veto = vetoes.get(finding.subject) or Veto()
        if not veto.seq or _has_new_evidence(finding, veto):
            _save(writer, finding.as_record(), latest.get(finding.subject), veto)
    if replacing is not None:
        unfounded = active(project_id).filter(replacing, channel=Channel.RULES)
        unfounded.exclude(subject__in=subjects).update(status=Status.SUPERSEDED)


def _has_new_evidence(finding: Finding, veto: Veto) -> bool:
    """Whether evidence came after the veto. A correction is not new evidence."""
    if finding.subject == Theme.PROFILE:
        return active(veto.project_id).filter(subject=None, first_seq__gt=veto.seq).exists()
    return any(record.first_seq > veto.seq for record in finding.basis)


def _save(writer: Writer, new: Record, old: Record | None, veto: Veto) -> None:
    if veto.for_adults:
        new.audience = Audience.ADULTS
    if new.kind == Kind.INFERENCE:
        new.rejected_at = new.rejected_at or veto.rejected_at or getattr(old, "rejected_at", None)
    if old is None:
        writer.append(new)
        return
    was_rejected = old.status == Status.REJECTED
    new.is_global = old.is_global and not was_rejected
    if old.kind == Kind.INFERENCE and old.corrected_by is not None and not was_rejected:
        # An adult's words stay, while the stage moves on.
        new.text, new.corrected_by, new.corrector_id = old.text, old.corrected_by, old.corrector_id
    if any(getattr(old, name) != getattr(new, name) for name in COMPARED):
        writer.supersede(old, new)
