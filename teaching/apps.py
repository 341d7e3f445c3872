"""Registers teaching's job and signals with the layers below it."""

from django.apps import AppConfig


class TeachingConfig(AppConfig):
    name = "teaching"

    def ready(self) -> None:
        from learnmem.jobs.queue import Processor, processors
        from memory import service as memory
        from teaching.activities import erasing
        from teaching.review import proposals, schedule

        processors[schedule.SCHEDULE_REVIEW] = Processor(schedule.VERSION, schedule.schedule_review)
        memory.consolidated.connect(schedule.after_consolidation)
        memory.previewing.connect(erasing.drafts_going)
        memory.records_forgotten.connect(erasing.discard_drafts)
        memory.goal_erased.connect(erasing.drop_goal)
        memory.goal_erased.connect(proposals.drop_goal)
        memory.team_left.connect(erasing.leave_teams)
