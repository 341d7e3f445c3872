"""Gives this app a label that differs from that of Django's own sessions."""

from django.apps import AppConfig


class SessionsConfig(AppConfig):
    name = "memory.sessions"
    label = "learning_sessions"
