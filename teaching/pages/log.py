"""Logging work done away from the screen, and reading and exporting the log."""

from collections.abc import Mapping, Sequence

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from learnmem import clock
from learnmem.errors import Invalid
from learnmem.names import by_name, plain
from learnmem.pages import fields
from learnmem.projects import classes, directory, goals
from learnmem.projects.shapes import ProjectInfo
from learnmem.web.files import served, upload_of
from learnmem.web.pages import KeyedForm, Visit, page
from learnmem.web.rules import Who
from learnmem.workspaces.principal import Grant
from memory import service as memory
from memory.shapes import NewLogEntry, Sourced
from memory.vocabulary import Assistance, Audience, Outcome
from teaching import service
from teaching.shapes import LogQuery, LogSheet

SUBJECTS = (_("Maths"), _("Reading"), _("Writing"), _("Science"), _("History"), _("Art"))
RECENT, SHOWN, SUGGESTED = 60, 12, 8


class LogForm(KeyedForm):
    projects = forms.MultipleChoiceField(
        label=_("Who?"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose who did it.")},
    )
    subject = forms.CharField(label=_("Subject"), max_length=200, required=False)
    minutes = fields.minutes()
    day = fields.day(_("Date"))
    text = forms.CharField(
        label=_("What they did"), widget=forms.Textarea({"rows": 2}), required=False
    )
    reading = forms.CharField(
        label=_("What they read"),
        max_length=200,
        required=False,
        widget=forms.TextInput({"list": "books"}),
    )
    goal = forms.ChoiceField(label=_("Goal"), required=False)
    outcome = forms.ChoiceField(
        label=_("How did it go?"),
        choices=[
            (Outcome.CORRECT, _("They got it")),
            (Outcome.PARTIAL, _("Partly")),
            (Outcome.INCORRECT, _("Not yet")),
        ],
        widget=forms.RadioSelect,
        required=False,
    )
    assistance = forms.ChoiceField(
        label=_("How much help?"),
        choices=[
            (Assistance.NONE, _("None")),
            (Assistance.HINT, _("A hint")),
            (Assistance.WORKED_EXAMPLE, _("I showed them how")),
        ],
        widget=forms.RadioSelect,
        required=False,
    )
    private = forms.BooleanField(
        label=_("For adults only"),
        help_text=_("It is also left out of portfolios, with its time."),
        required=False,
    )

    def entry(self, titles: Mapping[str, Mapping[str, str]]) -> NewLogEntry:
        data = self.cleaned_data
        own = [titles.get(project, {}) for project in data["projects"]]
        named = [next((g for g in t if plain(t[g]) == data["goal"]), None) for t in own]
        if data["goal"] and not any(named):
            raise Invalid(str(_("That goal is someone else’s.")), "goal")
        return NewLogEntry(
            key=self.key_for_content(),
            goals=[goal for goal in named if goal],
            outcome=data["outcome"] or None,
            assistance=data["assistance"] or Assistance.UNKNOWN,
            audience=Audience.ADULTS if data["private"] else Audience.EVERYONE,
            **{n: data[n] for n in ("projects", "day", "subject", "minutes", "reading", "text")},
        )


@page("log", Who.ADULT, "GET POST")
def log_work(request: Visit) -> HttpResponse:
    actor, query = request.actor, _query(request)
    groups = [group for group in classes.list_classes(actor) if not group.archived_at]
    among = _among(request, query)
    offered = [project for project in among if Grant.OBSERVE in project.grants]
    if not among and len(groups) == 1 and not query.school_class:
        return redirect(f"{request.path}?school_class={groups[0].id}")
    if among:
        timezone.activate(among[0].timezone)
    titles = goals.goal_titles(actor, [project.id for project in offered])
    today, alone = timezone.localdate(clock.now()), [p.id for p in offered if len(offered) == 1]
    form = LogForm(request, initial={"day": today, "projects": alone})
    form.fields["day"].widget.attrs["max"] = today.isoformat()
    form.offer("projects", _named(offered))
    every = {plain(title): title for own in titles.values() for title in own.values()}
    form.offer("goal", [("", "—"), *every.items()])
    if form.is_valid():
        with form.showing_refusals():
            uploads = [upload_of(file) for file in request.FILES.getlist("files")]
            memory.log_work(actor, form.entry(titles), uploads)
            messages.success(request, _("It is in the log."))
            return redirect(request.get_full_path())
    readable = {project.id: project for project in among if Grant.READ in project.grants}
    recent = memory.list_log(actor, readable, query, RECENT)
    return form.page(
        request,
        "teaching/log.html",
        base="project_base.html"
        if query.projects and not query.school_class
        else "class_base.html",
        offered=offered,
        groups=[] if query.school_class or query.projects else groups,
        usual_minutes=(15, 30, 45, 60),
        has_goals=bool(every),
        subjects=_suggested(recent, "subject", SUBJECTS),
        books=_suggested(recent, "reading", ()),
        recent=[(readable[each.project], each.record) for each in recent[:SHOWN]],
        scope=query if query.school_class else LogQuery(projects=",".join(readable)),
        lost_files=bool(request.FILES),
    )


@page("log/export", Who.ADULT)
def export_log(request: Visit) -> HttpResponse:
    given = {name: request.GET.get(name) for name in LogSheet.model_fields}
    query = LogSheet.model_validate({name: value for name, value in given.items() if value})
    return served(request, service.export_log(request.actor, query))


def _query(request: Visit) -> LogQuery:
    group = request.GET.get("school_class") or None
    return LogQuery(projects=request.GET.get("project", ""), school_class=group)


def _among(request: Visit, query: LogQuery) -> list[ProjectInfo]:
    if query.school_class:
        return request.group.projects
    if query.projects:
        request.project = directory.get_project(request.actor, query.projects)
        return [request.project]
    groups = classes.list_classes(request.actor)
    own = {pupil.id for group in groups for pupil in (*group.projects, *group.former)}
    projects = [each for each in directory.list_projects(request.actor) if each.id not in own]
    return sorted(projects, key=lambda project: by_name(project.name))


def _named(projects: Sequence[ProjectInfo]) -> list[tuple[str, str]]:
    names = [project.name for project in projects]
    return [(p.id, p.name if names.count(p.name) == 1 else p.full_title) for p in projects]


def _suggested(recent: Sequence[Sourced], field: str, usual: Sequence[object]) -> list[str]:
    """Those that they have used come first."""
    used = [getattr(each.record.log, field, "") for each in recent]
    found: dict[str, str] = {}
    for each in filter(None, [*used, *map(str, usual)]):
        found.setdefault(plain(each), each)
    return list(found.values())[:SUGGESTED]
