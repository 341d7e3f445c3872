"""Registers the job that embeds new records."""

from django.apps import AppConfig


class IndexConfig(AppConfig):
    name = "memory.index"

    def ready(self) -> None:
        from learnmem.jobs.services.queue import Processor, processors
        from memory.index.services import vectors

        processors[vectors.INDEX] = Processor(vectors.VERSION, vectors.index, own_threads=1)
