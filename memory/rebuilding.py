"""Making all derived data again from the records."""

from typing import Any

from learnmem.jobs.queue import enqueue
from learnmem.projects.access import lock_for_upkeep
from learnmem.projects.models import Project
from memory.index import meanings, words
from memory.records.models import Mention, Record
from memory.writing import mentions_of, writing


def rebuild(project_id: str) -> None:
    """The summaries and the vectors follow when the Project's jobs run."""
    with lock_for_upkeep(project_id) as project:
        if project:
            Mention.objects.filter(record__project=project).delete()
            records = Record.objects.filter(project=project).only("seq", "goal_versions", "about")
            Mention.objects.bulk_create(mentions_of(records), batch_size=1000)
            with writing(project) as writer:
                words.index_again(project, writer.ledger)
                writer.ledger.indexed_seq, writer.ledger.embedded_with = 0, ""
                writer.revise()
            enqueue(meanings.INDEX, project.id)


def judge_again(project: Project, **signal: Any) -> None:
    with writing(project) as writer:
        writer.revise()
