"""The page that lists each learner with their Projects."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from learnmem.projects.schemas import LearnerName
from learnmem.projects.services.directory import list_projects
from learnmem.projects.services.learners import list_learners, rename_learner
from learnmem.web.pages import PageRequest, page, posted_id
from learnmem.web.rules import Who
from learnmem.workspaces.principal import Grant


@page(Who.ADULT, "GET POST")
def learners(request: PageRequest) -> HttpResponse:
    actor = request.actor
    if request.method == "POST":
        name = LearnerName(name=request.POST.get("name", ""))
        rename_learner(actor, posted_id(request, "learner"), name)
        messages.success(request, _("Saved."))
        return redirect("learners")
    projects = {project.id: project for project in list_projects(actor)}
    rows = []
    for learner in list_learners(actor):
        own = [projects[each] for each in learner.projects]
        rows.append((learner, own, not own or any(Grant.MANAGE in each.grants for each in own)))
    return render(request, "learners/learners.html", {"rows": rows})
