"""Registers the job that shares results, and follows goals, learners and deleted Projects."""

from django.apps import AppConfig
from django.db.models.signals import pre_delete


class DifficultyConfig(AppConfig):
    name = "memory.difficulty"

    def ready(self) -> None:
        from learnmem.jobs.services.queue import Processor, processors
        from learnmem.projects.models import Project
        from learnmem.projects.services.goals import goal_changed
        from learnmem.projects.services.learners import learner_changed
        from memory.difficulty.services import sharing

        processors[sharing.SHARE] = Processor(sharing.VERSION, sharing.share)
        goal_changed.connect(sharing.follow_titles)
        learner_changed.connect(sharing.follow_learner)
        pre_delete.connect(sharing.withdraw_project, Project)
