"""Cards hear when an adult who could read them no longer may."""

from django.apps import AppConfig


class ChildrenConfig(AppConfig):
    name = "learnmem.children"

    def ready(self) -> None:
        from learnmem.children.cards import after_losing_grants
        from learnmem.projects.sharing import grants_lost

        grants_lost.connect(after_losing_grants)
