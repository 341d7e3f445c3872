"""The button that makes a record workspace-wide, or local again."""

from django.http import HttpResponse
from django.shortcuts import redirect

from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory.retrieval.schemas.context import Reach
from memory.retrieval.services import workspace_wide


@page(needs(Grant.READ, Grant.MANAGE), "POST")
def set_reach(request: PageRequest, project: str, record: str) -> HttpResponse:
    reach = Reach(is_global="everywhere" in request.POST)
    workspace_wide.set_reach(request.actor, project, record, reach)
    return redirect("record", project, record)
