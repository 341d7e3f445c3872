"""Saves conclusions as records. Only one that has changed gets a new version."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import Max
from django.utils.text import Truncator

from learnmem.schemas import MAX_TEXT
from learnmem.vocabulary import Audience, Channel, Kind, Provenance, Status, Theme
from memory.consolidation.models import Veto
from memory.consolidation.rules.beliefs import Belief
from memory.consolidation.services.vetoes import vetoes_of
from memory.intake.services.endings import is_overruled
from memory.intake.services.writer import Writer
from memory.records.models import Record
from memory.records.services.lookup import active

MOST_CITED = 200
COMPARED = (
    "status",
    "text",
    "cites",
    "goal_versions",
    "audience",
    "stage",
    "valid_from",
    "valid_until",
    "item",
    "mistake",
    "experience",
)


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
    fields: Mapping[str, object] = field(default_factory=dict)
    """Further fields of its record."""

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
            **self.fields,
        )


def needs_saving(project_id: str, findings: Sequence[Finding]) -> list[Finding]:
    changing = {new.subject for _old, new in _new_versions(project_id, findings)}
    return [finding for finding in findings if finding.subject in changing]


def save_findings(writer: Writer, findings: Sequence[Finding]) -> None:
    for old, new in _new_versions(writer.project.id, findings):
        if is_overruled(writer, new, old):
            continue
        if old:
            writer.supersede(old, new)
        else:
            writer.append(new)


def _new_versions(
    project_id: str, findings: Sequence[Finding]
) -> Iterator[tuple[Record | None, Record]]:
    """Yields the saved and the new version of each finding that has changed, and is not vetoed."""
    vetoes, own = vetoes_of(project_id), Record.objects.filter(project_id=project_id)
    kept = own.filter(subject__in=[finding.subject for finding in findings])
    seqs = kept.values("subject").annotate(last=Max("seq")).values_list("last", flat=True)
    latest = {record.subject: record for record in own.filter(seq__in=list(seqs))}
    for finding in findings:
        veto, old = vetoes.get(finding.subject) or Veto(), latest.get(finding.subject)
        if not veto.seq or _has_new_evidence(finding, veto):
            new = _as_overruled(finding.as_record(), old, veto)
            if old is None or any(getattr(old, name) != getattr(new, name) for name in COMPARED):
                yield old, new


def _has_new_evidence(finding: Finding, veto: Veto) -> bool:
    """Whether evidence came after the veto. A correction is not new evidence."""
    if finding.subject == Theme.PROFILE:
        return active(veto.project_id).filter(subject=None, first_seq__gt=veto.seq).exists()
    return any(record.first_seq > veto.seq for record in finding.basis)


def _as_overruled(new: Record, old: Record | None, veto: Veto) -> Record:
    """Carries over what adults have decided about earlier versions."""
    if veto.for_adults:
        new.audience = Audience.ADULTS
    if new.kind == Kind.INFERENCE:
        new.rejected_at = new.rejected_at or veto.rejected_at or getattr(old, "rejected_at", None)
    if old is None or old.status == Status.REJECTED:
        return new
    new.is_global, new.global_for = old.is_global, old.global_for
    was_ended = old.ended_by == old.lineage
    if old.kind == Kind.INFERENCE and old.corrected_by is not None and not was_ended:
        # An adult's words stay, while the stage moves on.
        new.text, new.corrected_by, new.corrector_id = old.text, old.corrected_by, old.corrector_id
    return new
