"""Saving conclusions as records: a changed one is a new version, an unchanged one is left be."""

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
    subject: str
    text: str
    basis: Sequence[Record]
    """The records that it rests on, oldest first."""
    goals: Sequence[str] | None = None
    """By default, those of its basis."""
    session: str | None = None
    belief: Belief | None = None
    """An inference has one, and a summary has none."""
    private: bool = False
    """Something for adults only has shaped it, beyond its basis."""
    model: str | None = None
    rejected_at: datetime | None = None
    """When an adult rejected a guess that may have been this one in other words."""
    also_read: Sequence[Record] = ()
    """What else was read for it. It is not cited, but it might be quoted."""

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
            **{
                name: getattr(self.belief, name, None)
                for name in ("stage", "valid_from", "valid_until")
            },
        )


def save_findings(writer: Writer, findings: Sequence[Finding], replacing: Q | None = None) -> None:
    """Save each where no adult has overruled it. Whatever else matches `replacing` is withdrawn."""
    project_id = writer.project.id
    vetoes = vetoes_of(project_id)
    subjects = [finding.subject for finding in findings]
    kept = Record.objects.filter(project_id=project_id, subject__in=subjects)
    latest = {record.subject: record for record in kept.order_by("seq")}
    for finding in findings:
        ruling = vetoes.get(finding.subject) or Veto()
        if not ruling.seq or _has_news(finding, ruling):
            _save(writer, finding.as_record(), latest.get(finding.subject), ruling)
    if replacing is not None:
        unfounded = active(project_id).filter(replacing, channel=Channel.RULES)
        unfounded.exclude(subject__in=subjects).update(status=Status.SUPERSEDED)


def _has_news(finding: Finding, ruling: Veto) -> bool:
    """Correcting a record does not make it new evidence. The profile rests on all the evidence."""
    if finding.subject == Theme.PROFILE:
        return active(ruling.project_id).filter(subject=None, first_seq__gt=ruling.seq).exists()
    return any(record.first_seq > ruling.seq for record in finding.basis)


def _save(writer: Writer, new: Record, old: Record | None, ruling: Veto) -> None:
    if ruling.for_adults:
        new.audience = Audience.ADULTS
    if new.kind == Kind.INFERENCE:
        new.rejected_at = new.rejected_at or ruling.rejected_at or getattr(old, "rejected_at", None)
    if old is None:
        writer.append(new)
        return
    new.is_global = old.is_global and old.status != Status.REJECTED
    if (
        old.status != Status.REJECTED
        and old.kind == Kind.INFERENCE
        and old.corrected_by is not None
    ):
        # An adult's words stay, while the stage moves on.
        new.text, new.corrected_by, new.corrector_id = old.text, old.corrected_by, old.corrector_id
    if any(getattr(old, name) != getattr(new, name) for name in COMPARED):
        writer.supersede(old, new)
