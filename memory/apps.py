"""Registers memory's jobs and signals with the platform below it."""

from datetime import timedelta

from django.apps import AppConfig


class MemoryConfig(AppConfig):
    name = "memory"

    def ready(self) -> None:
        from learnmem.jobs.queue import Processor, processors
        from learnmem.projects.goals import goal_changed
        from memory.consolidation import job, narration
        from memory.erasure import receipts, retention
        from memory.erasure.goals import goal_erased
        from memory.erasure.tombstones import records_forgotten
        from memory.index import meanings
        from memory.rebuilding import judge_again
        from memory.safety import alerts
        from memory.safety.confidences import drop_with_work
        from memory.writing import CONSOLIDATE, NARRATE, VERIFY
        from memory.xapi.mapping import drop_goal

        processors[CONSOLIDATE] = Processor(job.VERSION, job.consolidate)
        processors[VERIFY] = Processor(receipts.VERSION, receipts.verify, own_threads=1)
        processors[NARRATE] = Processor(
            narration.VERSION,
            narration.narrate,
            timedelta(days=1),
            own_threads=4,
            before_retry=narration.allow_again,
        )
        processors[retention.EXPIRE] = Processor(retention.VERSION, retention.expire)
        processors[meanings.INDEX] = Processor(meanings.VERSION, meanings.index, own_threads=1)
        processors[alerts.ALERT] = Processor(alerts.VERSION, alerts.send_alerts, own_threads=1)
        goal_changed.connect(judge_again)
        goal_erased.connect(drop_goal)
        records_forgotten.connect(drop_with_work)
