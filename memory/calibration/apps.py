"""Registers the job that counts a large school's results, and forgets counts with their records."""

from django.apps import AppConfig


class CalibrationConfig(AppConfig):
    name = "memory.calibration"

    def ready(self) -> None:
        from learnmem.jobs.services.queue import Processor, processors
        from memory.calibration import services
        from memory.erasure.services.goals import goal_erased
        from memory.erasure.services.tombstones import records_forgotten

        processors[services.COUNT] = Processor(services.VERSION, services.count_next, own_threads=1)
        records_forgotten.connect(services.drop_scorecard)
        goal_erased.connect(services.drop_scorecard)
