"""`learnmem rebuild`."""

from typing import Any

from django.core.management import BaseCommand, CommandError

from learnmem import schema
from learnmem.jobs.queue import backlog, without_waking
from learnmem.jobs.runner import run_due_jobs
from learnmem.projects.models import Project
from memory.rebuilding import rebuild


class Command(BaseCommand):
    help = "Rebuild all derived data from the records. It is safe while the server is running."

    def handle(self, *args: Any, **options: Any) -> None:
        schema.migrate()
        projects = list(Project.objects.values_list("id", flat=True))
        with without_waking():
            for project_id in projects:
                rebuild(project_id)
                run_due_jobs(project_id=project_id)
        if failed := [project for project in projects if backlog(project).failed]:
            raise CommandError(f"A job failed in these Projects: {', '.join(failed)}")
        self.stdout.write(f"Projects rebuilt: {len(projects)}")
