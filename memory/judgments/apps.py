"""Registers the job that finishes a long replay."""

from django.apps import AppConfig


class JudgmentsConfig(AppConfig):
    name = "memory.judgments"

    def ready(self) -> None:
        from learnmem.jobs.services.queue import Processor, processors
        from memory.judgments.rules.standings import VERSION
        from memory.judgments.services.replay import JUDGE, judge

        processors[JUDGE] = Processor(VERSION, judge)
