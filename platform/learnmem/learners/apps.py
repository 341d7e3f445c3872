"""Cards hear when an adult may no longer read them, and when a Project changes its learner."""

from django.apps import AppConfig


class LearnersConfig(AppConfig):
    name = "learnmem.learners"
    label = "children"  # the label under which its tables and backups are stored

    def ready(self) -> None:
        from learnmem.learners.services.accounts import follow_learner
        from learnmem.learners.services.resets import after_losing_grants
        from learnmem.projects.services.learners import learner_changed
        from learnmem.projects.services.shares import grants_lost

        grants_lost.connect(after_losing_grants)
        learner_changed.connect(follow_learner)
