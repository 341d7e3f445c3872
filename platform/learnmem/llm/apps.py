"""Keeps the label under which this app's tables and backups are stored."""

from django.apps import AppConfig


class LlmConfig(AppConfig):
    name = "learnmem.llm"
    label = "language_model"
