"""`learnmem rebuild`: makes all derived data again."""

from typing import Any

from django.core.management import BaseCommand, CommandError

from learnmem.jobs.services.queue import backlog, without_waking
from learnmem.jobs.services.runner import run_due_jobs
from learnmem.operations.services import upgrades
from learnmem.projects.models import Project
from memory.consolidation.services.rebuild import rebuild


class Command(BaseCommand):
    help = "Rebuild all derived data from the records. It is safe while the server is running."

    def handle(self, *args: Any, **options: Any) -> None:
        upgrades.migrate()
        projects = list(Project.objects.values_list("id", flat=True))
        with without_waking():
            for project_id in projects:
                rebuild(project_id)
                run_due_jobs(project_id=project_id)
        if failed := [project for project in projects if backlog(project).failed]:
            raise CommandError(f"A job failed in these Projects: {', '.join(failed)}")
        self.stdout.write(f"Projects rebuilt: {len(projects)}")
