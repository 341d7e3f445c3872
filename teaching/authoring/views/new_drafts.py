"""Pages for starting a draft."""

from django.http import HttpResponse
from django.shortcuts import redirect

from learnmem.llm.services import has_model
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from teaching.authoring.forms.parts import StartForm


@page(Who.ADULT, "GET POST")
def new_template(request: PageRequest) -> HttpResponse:
    return _start(request, None, base="base.html")


@page(needs(Grant.AUTHOR), "GET POST")
def new_activity(request: PageRequest, project: str) -> HttpResponse:
    with_model = (
        has_model() and request.project.model_consent and Grant.READ in request.project.grants
    )
    return _start(request, project, base="project_base.html", with_model=with_model)


def _start(request: PageRequest, project: str | None, **context: object) -> HttpResponse:
    form = StartForm(request, files=request.FILES or None)
    if form.is_valid():
        with form.showing_refusals():
            return redirect("draft", form.start(request, project).id)
    return form.page(request, "authoring/new_draft.html", **context)
