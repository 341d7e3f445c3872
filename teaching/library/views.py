"""Pages that list and export the workspace's templates."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.text import slugify

from learnmem.web.files import YAML, download
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import Who
from teaching.authoring.services.drafts import list_drafts
from teaching.library import services


@page(Who.ADULT)
def templates(request: PageRequest) -> HttpResponse:
    drafts = {each.id: each for each in list_drafts(request.actor) if not each.project}
    context = {
        "templates": [
            (each, drafts.get(each.id)) for each in services.list_templates(request.actor)
        ],
        "unpublished": [each for each in drafts.values() if not each.version],
    }
    return render(request, "library/templates.html", context)


@page(Who.ADULT)
def export_template(request: PageRequest, template: str) -> HttpResponse:
    name = slugify(services.get_template(request.actor, template).title, allow_unicode=True)
    return download(
        services.export_template(request.actor, template), f"{name or 'template'}.yaml", YAML
    )
