"""Takes an erased goal out of the xAPI set-up."""

from django.apps import AppConfig


class XapiConfig(AppConfig):
    name = "memory.xapi"

    def ready(self) -> None:
        from memory.erasure.services.goals import goal_erased
        from memory.xapi.services.setup import drop_goal

        goal_erased.connect(drop_goal)
