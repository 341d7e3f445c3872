"""The form that says whom a preference or a teaching experience is for."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from learnmem.errors import Invalid
from learnmem.vocabulary import GlobalFor
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory.retrieval.schemas.context import Reach
from memory.retrieval.services import workspace_wide


@page(needs(Grant.READ, Grant.MANAGE), "POST")
def set_reach(request: PageRequest, project: str, record: str) -> HttpResponse:
    whom = request.POST.get("global_for") or None
    if whom not in (None, *GlobalFor):
        raise Invalid(_("Choose whom it is for from the list."), "global_for")
    reach = Reach(is_global=bool(whom), global_for=whom)
    workspace_wide.set_reach(request.actor, project, record, reach)
    return redirect("record", project, record)
