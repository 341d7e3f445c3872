"""Logging work done away from the screen, and reading and exporting the log."""

from collections.abc import Iterable, Sequence

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from learnmem import clock
from learnmem.projects.schemas import GoalInfo, ProjectInfo
from learnmem.projects.services import classes, directory, goals
from learnmem.text.names import by_name, normalize_name
from learnmem.web.files import file_response, upload_of
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import Who
from learnmem.workspaces.principal import Grant
from memory import service as memory
from memory.service import Sourced, Trend
from teaching.work_log import services
from teaching.work_log.forms import LogForm
from teaching.work_log.schemas import LogQuery, LogSheet

SUBJECTS = (_("Maths"), _("Reading"), _("Writing"), _("Science"), _("History"), _("Art"))
RECENT, SHOWN, SUGGESTED = 60, 12, 8


@page(Who.ADULT, "GET POST")
def log_work(request: PageRequest) -> HttpResponse:
    actor, query = request.actor, _query(request)
    groups = [group for group in classes.list_classes(actor) if not group.archived_at]
    in_scope = _projects_in_scope(request, query)
    offered = [project for project in in_scope if Grant.OBSERVE in project.grants]
    if not in_scope and len(groups) == 1 and not query.school_class:
        return redirect(f"{request.path}?school_class={groups[0].id}")
    if in_scope:
        timezone.activate(in_scope[0].timezone)
    titles = goals.goal_titles(actor, [project.id for project in offered])
    today, alone = timezone.localdate(clock.now()), [p.id for p in offered if len(offered) == 1]
    goal = _goal_asked_for(request, query)
    trends = _trends(request, in_scope, goal)
    names = _distinct(trend.name for trend in trends)
    items = _distinct(trend.item or "" for trend in trends)
    initial: dict[str, object] = {"day": today, "projects": alone}
    if goal:
        initial |= {"goal": normalize_name(goal.title), "measure": next(iter(names), "")}
    form = LogForm(request, initial=initial)
    form.fields["day"].widget.attrs["max"] = today.isoformat()
    form.offer("projects", _project_choices(offered))
    goal_choices = {
        normalize_name(title): title for own in titles.values() for title in own.values()
    }
    form.offer("goal", [("", "—"), *goal_choices.items()])
    if form.is_valid():
        with form.showing_refusals():
            uploads = [upload_of(file) for file in request.FILES.getlist("files")]
            memory.log_work(actor, form.entry(titles, items), uploads)
            messages.success(request, _("It is in the log."))
            if goal and Grant.READ in request.project.grants:
                return redirect("goal", query.projects, goal.id)
            return redirect(request.get_full_path())
    readable = {project.id: project for project in in_scope if Grant.READ in project.grants}
    recent = memory.list_log(actor, readable, query, RECENT)
    is_of_one_project = query.projects and not query.school_class
    return form.page(
        request,
        "work_log/log.html",
        base="project_base.html" if is_of_one_project else "class_base.html",
        offered=offered,
        groups=[] if query.school_class or query.projects else groups,
        usual_minutes=(15, 30, 45, 60),
        has_goals=bool(goal_choices),
        goal=goal,
        measures=names,
        items=items,
        subjects=_suggested(recent, "subject", SUBJECTS),
        books=_suggested(recent, "reading", ()),
        recent=[(readable[each.project], each.record) for each in recent[:SHOWN]],
        scope=query if query.school_class else LogQuery(projects=",".join(readable)),
        lost_files=bool(request.FILES),
    )


@page(Who.ADULT)
def export_log(request: PageRequest) -> HttpResponse:
    given = {name: request.GET.get(name) for name in LogSheet.model_fields}
    query = LogSheet.model_validate({name: value for name, value in given.items() if value})
    return file_response(request, services.export_log(request.actor, query))


def _query(request: PageRequest) -> LogQuery:
    group = request.GET.get("school_class") or None
    return LogQuery(projects=request.GET.get("project", ""), school_class=group)


def _projects_in_scope(request: PageRequest, query: LogQuery) -> list[ProjectInfo]:
    if query.school_class:
        return request.group.projects
    if query.projects:
        request.project = directory.get_project(request.actor, query.projects)
        return [request.project]
    groups = classes.list_classes(request.actor)
    own = {pupil.id for group in groups for pupil in (*group.projects, *group.former)}
    projects = [each for each in directory.list_projects(request.actor) if each.id not in own]
    return sorted(projects, key=lambda project: by_name(project.name))


def _goal_asked_for(request: PageRequest, query: LogQuery) -> GoalInfo | None:
    """Returns the goal whose page led here, if one did."""
    asked = query.projects and not query.school_class and request.GET.get("goal")
    return goals.get_goal(request.actor, query.projects, asked) if asked else None


def _trends(
    request: PageRequest, projects: Sequence[ProjectInfo], goal: GoalInfo | None
) -> list[Trend]:
    trends = memory.latest_trends(request.actor, [project.id for project in projects], RECENT)
    return [trend for trend in trends if goal is None or trend.goal == goal.id]


def _project_choices(projects: Sequence[ProjectInfo]) -> list[tuple[str, str]]:
    names = [project.name for project in projects]
    return [(p.id, p.name if names.count(p.name) == 1 else p.full_title) for p in projects]


def _suggested(recent: Sequence[Sourced], field: str, usual: Sequence[object]) -> list[str]:
    """Returns values to suggest for a field: those used lately, then the usual ones."""
    used = [getattr(each.record.log, field, "") for each in recent]
    return _distinct([*used, *map(str, usual)])[:SUGGESTED]


def _distinct(names: Iterable[str]) -> list[str]:
    found: dict[str, str] = {}
    for each in filter(None, names):
        found.setdefault(normalize_name(each), each)
    return list(found.values())
