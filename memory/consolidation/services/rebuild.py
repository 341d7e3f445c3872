"""Making all derived data again from the records."""

from typing import Any

from learnmem.jobs.services.queue import enqueue
from learnmem.projects.models import Project
from learnmem.projects.services.access import lock_without_actor
from memory.index.services import vectors, words
from memory.intake.services.writer import mentions_of, writer_for
from memory.records.models import Mention, Record


def rebuild(project_id: str) -> None:
    """Rebuilds mentions, search terms and tallies, and queues jobs for summaries and vectors."""
    with lock_without_actor(project_id) as project:
        if project:
            Mention.objects.filter(record__project=project).delete()
            records = Record.objects.filter(project=project).only("seq", "goal_versions", "about")
            Mention.objects.bulk_create(mentions_of(records), batch_size=1000)
            with writer_for(project) as writer:
                words.index_again(project, writer.ledger)
                writer.ledger.indexed_seq, writer.ledger.embedded_with = 0, ""
                writer.revise()
            enqueue(vectors.INDEX, project.id)


def judge_again(project: Project, **signal: Any) -> None:
    with writer_for(project) as writer:
        writer.revise()
