"""Saving conclusions as records: a changed one is a new version, an unchanged one is left be."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from memory.consolidation.models import Veto
from memory.records.lookup import active
from memory.records.models import Ledger, Record
from memory.vocabulary import Audience, Channel, Kind, Provenance, Status
from memory.writing import Writer

MOST_CITED = 200
COMPARED = ("status", "text", "cites", "goal_versions", "audience")


@dataclass(frozen=True)
class Finding:
    subject: str
    kind: Kind
    text: str
    basis: Sequence[Record]
    """Every record that it was drawn from, oldest first."""
    session: str | None = None

    def as_record(self) -> Record:
        cited = self.basis[-MOST_CITED:]
        for_adults = any(record.audience == Audience.ADULTS for record in self.basis)
        return Record(
            subject=self.subject,
            kind=self.kind,
            text=self.text,
            provenance=Provenance.INFERRED,
            channel=Channel.RULES,
            session_id=self.session,
            occurred_at=self.basis[-1].occurred_at,
            goal_versions={g: v for r in self.basis for g, v in r.goal_versions.items()},
            cites=[record.id for record in cited],
            about=sorted({record.lineage for record in cited}),
            audience=Audience.ADULTS if for_adults else Audience.EVERYONE,
        )


def save_findings(writer: Writer, subjects: Collection[str], findings: Iterable[Finding]) -> None:
    """Make `findings` the current conclusions on `subjects`, where no adult has overruled them."""
    project_id = writer.project.id
    vetoes = vetoes_of(project_id)
    kept = Record.objects.filter(project_id=project_id, subject__in=subjects)
    current = {record.subject: record for record in kept.order_by("seq")}  # the latest of each
    for finding in findings:
        old = current.pop(finding.subject, None)
        if max(record.first_seq for record in finding.basis) <= vetoes.get(finding.subject, 0):
            continue
        new = finding.as_record()
        if old is None:
            writer.append(new)
        elif any(getattr(old, name) != getattr(new, name) for name in COMPARED):
            writer.supersede(old, new)
    unfounded = [record.id for record in current.values() if not record.corrected_by]
    active(project_id).filter(id__in=unfounded).update(status=Status.SUPERSEDED)


def vetoes_of(project_id: str) -> dict[str, int]:
    return dict(Veto.objects.filter(project_id=project_id).values_list("subject", "seq"))


def veto(ledger: Ledger, subject: str) -> None:
    """Nothing more is concluded on this subject from the evidence that is there now."""
    Veto.objects.update_or_create(
        project_id=ledger.project_id, subject=subject, defaults={"seq": ledger.latest_seq}
    )
