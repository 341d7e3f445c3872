"""Cards hear when an adult may no longer read them, and when a Project changes its learner."""

from django.apps import AppConfig


class ChildrenConfig(AppConfig):
    name = "learnmem.children"

    def ready(self) -> None:
        from learnmem.children.accounts import follow_learner
        from learnmem.children.revoking import after_losing_grants
        from learnmem.projects.learners import learner_changed
        from learnmem.projects.sharing import grants_lost

        grants_lost.connect(after_losing_grants)
        learner_changed.connect(follow_learner)
