"""Registers memory's jobs and signals with the platform below it."""

from django.apps import AppConfig


class MemoryConfig(AppConfig):
    name = "memory"

    def ready(self) -> None:
        from learnmem.jobs.queue import Processor, processors
        from learnmem.projects.goals import goal_changed
        from memory.consolidation import job
        from memory.erasure import receipts
        from memory.rebuilding import judge_again
        from memory.writing import CONSOLIDATE

        processors[CONSOLIDATE] = Processor(job.VERSION, job.consolidate)
        processors[receipts.VERIFY] = Processor(receipts.VERSION, receipts.verify)
        goal_changed.connect(judge_again)
