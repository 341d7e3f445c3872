"""Vetoes a conclusion when someone ends it."""

from django.apps import AppConfig


class CorrectionsConfig(AppConfig):
    name = "memory.corrections"

    def ready(self) -> None:
        from memory.corrections.services import rule_on
        from memory.intake.services.endings import conclusion_changed

        conclusion_changed.connect(rule_on)
