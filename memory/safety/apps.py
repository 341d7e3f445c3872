"""Registers the job that sends alerts, and deletes a confidence when its work is forgotten."""

from django.apps import AppConfig


class SafetyConfig(AppConfig):
    name = "memory.safety"

    def ready(self) -> None:
        from learnmem.jobs.services.queue import Processor, processors
        from memory.erasure.services.tombstones import records_forgotten
        from memory.safety.services import alerts
        from memory.safety.services.confidences import delete_with_work

        processors[alerts.ALERT] = Processor(alerts.VERSION, alerts.send_alerts, own_threads=1)
        records_forgotten.connect(delete_with_work)
