"""Registers teaching's job and signals with the layers below it."""

from django.apps import AppConfig


class TeachingConfig(AppConfig):
    name = "teaching"

    def ready(self) -> None:
        from learnmem.jobs.queue import Processor, processors
        from memory import service as memory
        from teaching.authoring.writing import discard_derived
        from teaching.review import schedule

        processors[schedule.SCHEDULE_REVIEW] = Processor(schedule.VERSION, schedule.schedule_review)
        memory.consolidated.connect(schedule.after_consolidation)
        memory.records_forgotten.connect(discard_derived)
