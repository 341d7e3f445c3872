"""Making all derived data again from the records."""

from typing import Any

from learnmem.databases.batches import in_turns
from learnmem.databases.plain_sql import insert
from learnmem.jobs.services.queue import enqueue
from learnmem.projects.models import Project
from learnmem.projects.services.access import lock_without_actor
from memory.index.models import Wording
from memory.index.services import vectors, words
from memory.intake.services.writer import mentions_of, writer_for
from memory.judgments.services.replay import catch_up
from memory.records.models import Mention, Record

RECORDS_AT_ONCE = 500


def rebuild(project_id: str) -> None:
    """Rebuilds mentions, search terms and tallies, and queues jobs for summaries and vectors."""
    ids = Record.objects.filter(project=project_id).order_by("seq").values_list("id", flat=True)
    for batch in in_turns(list(ids), RECORDS_AT_ONCE):
        with lock_without_actor(project_id) as project:
            if project is None:
                return
            for table in (Mention, Wording):
                table.objects.filter(record__in=batch).delete()
            records = list(Record.objects.filter(id__in=batch))
            insert(list(mentions_of(records)))
            words.add(project, records)
    with lock_without_actor(project_id) as project:
        if project is None:
            return
        with writer_for(project) as writer:
            writer.ledger.words_version = words.VERSION
            writer.ledger.indexed_seq, writer.ledger.embedded_with = 0, ""
            writer.revise()
        enqueue(vectors.INDEX, project.id)
    catch_up(project_id)


def judge_again(project: Project, *, reads_differently: bool = True, **signal: Any) -> None:
    """Has the summaries written again, and the evidence judged again if it now reads otherwise."""
    with writer_for(project) as writer:
        writer.revise(None if reads_differently else ())
        writer.ledger.consolidated_seq = 0
