"""Keeps the label under which this app's tables and backups are stored."""

from django.apps import AppConfig


class FilesConfig(AppConfig):
    name = "learnmem.files"
    label = "blobs"
