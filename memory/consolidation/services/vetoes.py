"""Vetoes, which keep a deleted, rejected or hidden conclusion from coming back."""

from datetime import datetime

from learnmem.vocabulary import Theme
from memory.consolidation.models import Veto
from memory.records.models import Ledger

FOR_GOOD = 2**31 - 1


def subject_of(theme: Theme, *about: str) -> str:
    return ":".join([theme, *about])


def vetoes_of(project_id: str) -> dict[str, Veto]:
    return {veto.subject: veto for veto in Veto.objects.filter(project_id=project_id)}


def veto(
    ledger: Ledger, subject: str, *, for_good: bool = False, rejected_at: datetime | None = None
) -> None:
    """Stops the present evidence from raising this subject again.

    A veto on a session's summary is permanent, since a closed session gets no new evidence.
    """
    for_good |= subject.startswith(subject_of(Theme.SESSION, ""))
    ruling = Veto.objects.get_or_create(project_id=ledger.project_id, subject=subject)[0]
    ruling.seq = FOR_GOOD if for_good else max(ruling.seq, ledger.latest_seq)
    ruling.rejected_at = rejected_at or ruling.rejected_at
    ruling.save()


def lift(ledger: Ledger, subject: str) -> None:
    """Lets all the evidence count for this subject again, unless its veto is permanent."""
    rulings = Veto.objects.filter(project_id=ledger.project_id, subject=subject)
    rulings.exclude(seq=FOR_GOOD).update(seq=0)


def keep_for_adults(ledger: Ledger, subject: str, for_adults: bool) -> None:
    Veto.objects.update_or_create(
        project_id=ledger.project_id, subject=subject, defaults={"for_adults": for_adults}
    )
