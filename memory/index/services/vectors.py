"""The job that embeds new records, and all of them again when the model changes."""

from django.conf import settings
from django.db.models import F, Q

from learnmem import embeddings
from learnmem.jobs.models import Job
from learnmem.jobs.services.queue import Lease, enqueue
from learnmem.projects.services.access import lock_without_actor
from learnmem.vocabulary import Status
from memory.index.models import Meaning
from memory.index.services import words
from memory.records.models import Ledger, Record
from memory.records.services.lookup import active, ledger_of

INDEX = "index"
VERSION = 1
BATCH_SIZE = 200
"""Other Projects' jobs get a turn after this many records."""


def note_new_records(ledger: Ledger, count: int) -> None:
    """Queues the job if the index had caught up. If it had not, the job is already queued.

    The job waits for the sweep, or for a reader who waits, so that a write wakes no worker.
    """
    if settings.EMBEDDINGS and count and ledger.indexed_seq == ledger.latest_seq - count:
        enqueue(INDEX, ledger.project_id, wake=False)


def index(lease: Lease) -> None:
    """Embeds one batch of records outside the lock, then saves the vectors under it."""
    if not (before := Ledger.objects.filter(project=lease.project_id).first()):
        lease.finish()
        return
    model = embeddings.load(download=True)
    if before.embedded_with and not model:  # the vectors stay, for a worker that has the model
        lease.finish()
        return
    name = model.name if model else ""
    after = before.indexed_seq if before.embedded_with == name else 0
    waiting = active(lease.project_id).filter(seq__gt=after, seq__lte=before.latest_seq)
    records = list(waiting.order_by("seq")[:BATCH_SIZE]) if model else []
    texts = {record: text for record in records if (text := _text_of(record))}
    vectors = {text: model.embed(text) for text in set(texts.values())} if model else {}
    with lock_without_actor(lease.project_id) as project:
        lease.finish()
        if project is None:
            return
        ledger = ledger_of(project)
        if ledger.words_version != words.VERSION:
            words.index_again(project, ledger)
        if (ledger.indexed_seq, ledger.embedded_with) == (before.indexed_seq, before.embedded_with):
            if not after:
                Meaning.objects.filter(project=project).delete()
            _save({record: vectors[text] for record, text in texts.items()})
            ledger.indexed_seq = (
                records[-1].seq if len(records) == BATCH_SIZE else before.latest_seq
            )
            ledger.embedded_with = name
        ledger.save()
        if ledger.indexed_seq < ledger.latest_seq:
            enqueue(INDEX, project.id, wake=len(records) == BATCH_SIZE)


def schedule_indexing() -> None:
    """Queues the job for Projects that are behind, as after a change of model or an upgrade."""
    queued = Job.objects.filter(kind=INDEX, run_at__isnull=False).values("project")
    ledgers = Ledger.objects.filter(latest_seq__gt=0).exclude(project__in=queued)
    behind = ~Q(words_version=words.VERSION)
    if settings.EMBEDDINGS:
        behind |= Q(indexed_seq__lt=F("latest_seq"))
        other_model = ~Q(embedded_with=settings.EMBEDDINGS)
        if ledgers.filter(other_model).exists() and embeddings.load(download=True):
            behind |= other_model
    for project_id in ledgers.filter(behind).values_list("project", flat=True):
        with lock_without_actor(project_id) as project:
            if project:
                enqueue(INDEX, project_id)


def reset_progress() -> None:
    """Marks every Project as not embedded, after a restore. The schedule then embeds them."""
    Ledger.objects.update(indexed_seq=0, embedded_with="")


def _text_of(record: Record) -> str:
    text = words.searchable_text(record).strip()
    return f"{record.speaker}: {text}" if record.speaker and text else text


def _save(vectors: dict[Record, embeddings.Vector]) -> None:
    """Saves the vectors of the records that are still active after the model has run."""
    records = Record.objects.filter(id__in=[record.id for record in vectors])
    still_active = set(records.filter(status=Status.ACTIVE).values_list("id", flat=True))
    Meaning.objects.bulk_create(
        Meaning(
            record_id=record.id,
            project_id=record.project_id,
            position=record.first_seq,
            vector=vector,
        )
        for record, vector in vectors.items()
        if record.id in still_active
    )
