"""Keeps cards up to date when an adult loses access, or a Project changes its learner."""

from django.apps import AppConfig


class LearnersConfig(AppConfig):
    name = "learnmem.learners"
    label = "children"  # the label under which its tables and backups are stored

    def ready(self) -> None:
        from learnmem.learners.services.accounts import move_cards_with_learner
        from learnmem.learners.services.resets import reset_after_lost_grants
        from learnmem.projects.services.learners import learner_changed
        from learnmem.projects.services.shares import grants_lost

        grants_lost.connect(reset_after_lost_grants)
        learner_changed.connect(move_cards_with_learner)
