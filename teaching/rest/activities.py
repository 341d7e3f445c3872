"""REST routes for templates and activities."""

from django.http import HttpResponse
from ninja import Query

from learnmem.shapes import Listing, Paging
from learnmem.web.files import YAML, download, served
from learnmem.web.rest import Call, listing, route
from learnmem.web.rules import ANY_GRANT, Who, needs
from learnmem.workspaces.principal import Grant
from teaching import service
from teaching.shapes import (
    ActivityInfo,
    Assignment,
    NewActivity,
    NewTeam,
    Previewed,
    Progress,
    TeamInfo,
    TeamSplit,
    TemplateInfo,
    TrialAnswer,
)


@route("GET", "/templates", Who.MEMBER)
def list_templates(request: Call, paging: Query[Paging]) -> Listing[TemplateInfo]:
    """List the templates."""
    return listing(request, service.list_templates(request.auth), paging)


@route("GET", "/templates/{template}", Who.MEMBER)
def get_template(request: Call, template: str) -> TemplateInfo:
    """Read a template's outline."""
    return service.get_template(request.auth, template)


@route("GET", "/templates/{template}/export", Who.ADULT, file=YAML)
def export_template(request: Call, template: str) -> HttpResponse:
    """Export a template as YAML, keys included."""
    return download(service.export_template(request.auth, template), f"{template}.yaml", YAML)


@route("GET", "/projects/{project}/activities", ANY_GRANT)
def list_activities(request: Call, project: str, paging: Query[Paging]) -> Listing[ActivityInfo]:
    """List a Project's activities."""
    return listing(request, service.list_activities(request.auth, project), paging)


@route("POST", "/projects/{project}/activities", needs(Grant.AUTHOR), status=201)
def create_activity(request: Call, project: str, body: NewActivity) -> ActivityInfo:
    """Add an activity, from a template or from steps of your own.

    A template brings its goals, and reuses any that the Project has under the same title.
    """
    return service.create_activity(request.auth, project, body)


@route("GET", "/projects/{project}/activities/{activity}", ANY_GRANT)
def get_activity(request: Call, project: str, activity: str) -> ActivityInfo:
    """Read an activity. Keys and hints come only with `author`."""
    return service.get_activity(request.auth, project, activity)


@route("DELETE", "/projects/{project}/activities/{activity}", needs(Grant.AUTHOR), status=204)
def remove_activity(request: Call, project: str, activity: str) -> None:
    """Remove an activity that the learner has not started."""
    service.remove_activity(request.auth, project, activity)


@route("POST", "/projects/{project}/activities/{activity}/update", needs(Grant.AUTHOR))
def update_activity(request: Call, project: str, activity: str) -> ActivityInfo:
    """Move the learner to the newest published version. Steps that are done stay done."""
    return service.update_activity(request.auth, project, activity)


@route("GET", "/projects/{project}/activities/{activity}/files/{handout}", ANY_GRANT, file="*/*")
def activity_file(request: Call, project: str, activity: str, handout: str) -> HttpResponse:
    """Download one of an activity's materials."""
    return served(request, service.activity_file(request.auth, project, activity, handout))


@route("POST", "/projects/{project}/activities/{activity}/preview", needs(Grant.AUTHOR))
def preview_answer(request: Call, project: str, activity: str, body: TrialAnswer) -> Previewed:
    """Try an answer to a step. Nothing is recorded."""
    return service.preview_answer(request.auth, project, activity, body)


@route("GET", "/projects/{project}/progress", needs(Grant.READ))
def list_progress(request: Call, project: str, paging: Query[Paging]) -> Listing[Progress]:
    """How far the learner is through each activity."""
    return listing(request, service.list_progress(request.auth, project), paging)


@route("POST", "/classes/{school_class}/assignments", Who.ADULT)
def assign_to_class(request: Call, school_class: str, body: Assignment) -> Listing[ActivityInfo]:
    """Add a template to each pupil's Project that lacks it."""
    return Listing(results=service.assign_to_class(request.auth, school_class, body))


@route("DELETE", "/classes/{school_class}/assignments/{assigned}", Who.ADULT, status=204)
def withdraw_from_class(request: Call, school_class: str, assigned: str) -> None:
    """Withdraw a template from the pupils who have not begun it, and from any who join."""
    service.withdraw_from_class(request.auth, school_class, assigned)


@route("GET", "/teams", Who.MEMBER)
def list_teams(request: Call, paging: Query[Paging]) -> Listing[TeamInfo]:
    """List the teams in the Projects that you manage."""
    return listing(request, service.list_teams(request.auth), paging)


@route("POST", "/teams", Who.MANAGER)
def make_team(request: Call, body: NewTeam) -> Listing[ActivityInfo]:
    """Have these learners make a template's products together.

    It also takes `author`. Each leaves any earlier team, so a list of one
    takes that Project out of its team.
    """
    return Listing(results=service.make_team(request.auth, body))


@route("POST", "/classes/{school_class}/teams", Who.ADULT)
def split_into_teams(request: Call, school_class: str, body: TeamSplit) -> Listing[ActivityInfo]:
    """Split a whole class into teams for a template, at random."""
    return Listing(results=service.split_into_teams(request.auth, school_class, body))
