"""Notes what changed in the past, so that the next consolidation reads that and no more."""

from collections.abc import Collection
from typing import Any

from memory.consolidation.models import Change, Checkpoint
from memory.intake.services.writer import Writer
from memory.records.models import Ledger, Record


def note_changes(writer: Writer, records: Collection[Record] | None, **signal: Any) -> None:
    if records is None:
        start_again(writer.ledger)
    else:
        Change.objects.bulk_create(Change(project=writer.project, record=r.id) for r in records)


def start_again(ledger: Ledger) -> None:
    """Has everything read again. Checkpoints name items and mistakes, so forgetting calls this."""
    Checkpoint.objects.filter(project=ledger.project_id).delete()
    ledger.consolidated_seq = 0
