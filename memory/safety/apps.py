"""Registers the job that sends alerts, and safety's part in forgetting and in summaries."""

from django.apps import AppConfig


class SafetyConfig(AppConfig):
    name = "memory.safety"

    def ready(self) -> None:
        from learnmem.jobs.services.queue import Processor, processors
        from memory.consolidation.services.quotes import quoting
        from memory.erasure.services.tombstones import records_forgotten
        from memory.safety.services import alerts
        from memory.safety.services.concerns import is_worrying
        from memory.safety.services.confidences import delete_with_work

        processors[alerts.ALERT] = Processor(alerts.VERSION, alerts.send_alerts, own_threads=1)
        records_forgotten.connect(delete_with_work)
        quoting.connect(is_worrying)
