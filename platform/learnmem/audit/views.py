"""Pages for the audit trail."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from learnmem.audit.services import Action
from learnmem.projects.services import history
from learnmem.projects.services.directory import list_projects
from learnmem.projects.services.history import ActInfo
from learnmem.schemas import Paging
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from learnmem.workspaces.services import list_people

WORDS = {
    Action.CORRECTED: _("corrected a record"),
    Action.REJECTED: _("rejected a guess"),
    Action.FORGOT_RECORDS: _("deleted records"),
    Action.FORGOT_SESSION: _("deleted a session"),
    Action.EXPIRED: _("deleted records that were past the retention period"),
    Action.ERASED_PROJECT: _("deleted a Project"),
    Action.ERASED_PERSON: _("removed a person, with their reports"),
    Action.ERASED_ACCOUNT: _("removed a person, and kept their reports"),
    Action.ERASED_WORKSPACE: _("deleted the workspace"),
    Action.EXPORTED: _("exported a Project"),
    Action.IMPORTED: _("imported a Project, as reports"),
    Action.VOUCHED: _("imported a Project, and vouched for it"),
    Action.SHARED: _("gave access to"),
    Action.UNSHARED: _("took access from"),
    Action.ISSUED_TOKEN: _("made a token for a program"),
    Action.REVOKED_TOKEN: _("revoked a program’s token"),
    Action.LINKED: _("joined a Project to the same child’s others"),
    Action.UNLINKED: _("split a Project off as another child’s"),
    Action.MADE_GLOBAL: _("made a preference workspace-wide"),
    Action.MADE_LOCAL: _("kept a preference to its own Project"),
    Action.GAVE_CONSENT: _("allowed the language model"),
    Action.WITHDREW_CONSENT: _("switched the language model off"),
    Action.SHOWED_WORK: _("asked another learner for feedback on a piece of work"),
    Action.ENDED_SHOWING: _("withdrew a request for feedback"),
    Action.RESET_CARD: _("gave a child a new sign-in card"),
    Action.RENEWED_CODE: _("changed the code that children sign in with"),
    Action.INVITED: _("invited an adult"),
    Action.WITHDREW_INVITATION: _("withdrew an invitation"),
    Action.MADE_RESET_LINK: _("made a password link for"),
    Action.SET_RETENTION: _("changed how long records are kept"),
    Action.ERASED_LEARNER: _("forgot a child"),
    Action.ERASED_GOAL: _("deleted a goal"),
    Action.ERASED_TITLES: _("deleted a goal’s earlier titles"),
    Action.CHANGED_SIGN_IN: _("changed the password or e-mail address of"),
    Action.LEFT_CLASS: _("marked a pupil as having left"),
    Action.LEFT_TEAM: _("took a learner out of a team"),
    Action.ARCHIVED_CLASS: _("archived a class"),
    Action.SET_SAFEGUARDING: _("changed the safeguarding contact"),
    Action.DOWNLOADED_BACKUP: _("downloaded a backup"),
}
ABOUT_A_PERSON = (Action.SHARED, Action.UNSHARED, Action.MADE_RESET_LINK, Action.CHANGED_SIGN_IN)


@page(Who.ADMIN)
def workspace_history(request: PageRequest) -> HttpResponse:
    paging = _paging(request)
    return _show(request, "base.html", history.workspace_history(request.actor, paging), paging)


@page(needs(Grant.MANAGE))
def project_history(request: PageRequest, project: str) -> HttpResponse:
    paging = _paging(request)
    acts = history.project_history(request.actor, project, paging)
    return _show(request, "project_base.html", acts, paging)


def _paging(request: PageRequest) -> Paging:
    return Paging(limit=50, after=request.GET.get("after", 0))


def _show(request: PageRequest, frame: str, acts: list[ActInfo], paging: Paging) -> HttpResponse:
    projects = {project.id: project for project in list_projects(request.actor)}
    names = {person.id: person.name for person in list_people(request.actor)}
    rows: list[dict[str, object]] = [
        {
            "act": act,
            "words": WORDS[act.action],
            "project": projects.get(act.project or ""),
            "whom": act.action in ABOUT_A_PERSON
            and names.get(act.targets[0], _("someone who has left")),
        }
        for act in acts[: paging.limit]
    ]
    more = len(acts) > paging.limit and paging.after + paging.limit
    return render(request, "audit/history.html", {"frame": frame, "rows": rows, "more": more})
