"""An admin's page for failed jobs, and for what the language model has cost."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from learnmem.errors import NotFound
from learnmem.language_model.usage import has_model
from learnmem.operations import oversight
from learnmem.projects.directory import list_projects
from learnmem.shapes import Paging
from learnmem.web.pages import Visit, page
from learnmem.web.rules import Who

SHOWN = Paging(limit=50)


@page("background", Who.ADMIN, "GET POST")
def background_work(request: Visit) -> HttpResponse:
    actor = request.actor
    if request.method == "POST":
        try:
            for job_id in request.POST.getlist("job"):
                oversight.retry_job(actor, job_id.replace("\x00", "?"))
            messages.success(request, _("It will be tried again in a moment."))
        except NotFound as refusal:
            messages.info(request, refusal.cause)
        return redirect("background_work")
    projects = {project.id: project for project in list_projects(actor)}
    failed, spent = oversight.failed_jobs(actor, SHOWN), oversight.model_spend(actor)
    totals = ("calls", "failed_calls", "tokens_in", "tokens_out")
    context = {
        "is_keeping_up": oversight.is_keeping_up(actor),
        "failed": [(job, projects.get(job.project or "")) for job in failed[: SHOWN.limit]],
        "has_more": len(failed) > SHOWN.limit,
        "model": has_model() and settings.MODEL,
        "spent": [(each, projects.get(each.project)) for each in spent[: SHOWN.limit]],
        "total": {name: sum(getattr(each, name) for each in spent) for name in totals},
    }
    return render(request, "background.html", context)
