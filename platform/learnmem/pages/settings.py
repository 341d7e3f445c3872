"""Pages for a Project's settings and sharing."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from learnmem.language_model.usage import usage_today
from learnmem.pages import fields
from learnmem.projects import directory, links, sharing
from learnmem.projects.kinds import AgeBand, Mode
from learnmem.projects.shapes import NewLink, NewShare, ProjectChanges
from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import needs
from learnmem.workspaces.people import list_people
from learnmem.workspaces.principal import Grant, Role

ABILITIES = {
    Grant.READ: _("see the record"),
    Grant.OBSERVE: _("add reports"),
    Grant.CORRECT: _("correct"),
    Grant.FORGET: _("delete"),
    Grant.AUTHOR: _("set goals and activities"),
    Grant.LEARN: _("do activities"),
    Grant.MANAGE: _("change settings"),
}
SHARED_AS = {"": None, "view": [Grant.READ], "stop": []}


class SettingsForm(Form):
    title = forms.CharField(label=_("Title"), max_length=200)
    learner_name = forms.CharField(label=_("Learner’s name"), max_length=200, required=False)
    background = forms.CharField(
        label=_("Background"),
        help_text=_("What a tutor should know. Keep anything private for an adults-only note."),
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )
    timezone = fields.time_zone()
    age_band = forms.TypedChoiceField(
        label=_("Age"),
        help_text=_("It sets how simply a language model writes to them."),
        choices=[("", _("Not given")), *((band, band.replace("-", "–")) for band in AgeBand)],
        empty_value=None,
        required=False,
    )
    max_rung = forms.TypedChoiceField(
        label=_("The most help that hints and the tutor may give"),
        help_text=_("Help always starts lower than this, and is earned by trying."),
        choices=list(fields.RUNGS.items()),
        coerce=int,
        empty_value=None,
        required=False,
    )
    tutor_mode = forms.TypedChoiceField(
        label=_("The tutor helps by"),
        help_text=_("The learner can choose another way. It never changes how much help they get."),
        choices=[
            ("", _("Whatever suits their record")),
            *fields.MODES.items(),
            (Mode.MENTOR, _("Asking questions, and the code mentor")),
        ],
        empty_value=None,
        required=False,
    )
    model_consent = forms.BooleanField(
        label=_("Let a language model read this learner’s work"),
        help_text=_(
            "Their messages to the tutor, answers, notes and the background are sent to the "
            "model’s provider, to write the tutor’s replies and fuller summaries. Anything for "
            "adults only is never sent. Without this, the tutor uses the activity’s own hints."
        ),
        required=False,
    )
    model_daily_tokens = forms.IntegerField(
        label=_("The model’s daily budget, in tokens"),
        help_text=_(
            "A reply from the tutor takes a few thousand. Past the budget, it uses the hints."
        ),
    )


@page("projects/<project>/settings", needs(Grant.MANAGE), "GET POST")
def project_settings(request: Visit, project: str) -> HttpResponse:
    form = SettingsForm(request, initial=dict(request.project))
    usage = usage_today(request.actor, project)
    if not usage.model and not request.project.model_consent:
        del form.fields["model_consent"], form.fields["model_daily_tokens"]
    if form.is_valid():
        with form.showing_refusals():
            directory.change_project(request.actor, project, ProjectChanges(**form.cleaned_data))
            messages.success(request, _("Saved."))
            return redirect("project_settings", project)
    shares = sharing.list_shares(request.actor, project)
    taken = {share.person.id for share in shares}
    linked = links.list_links(request.actor, project)
    managed = {p.id: p for p in directory.list_projects(request.actor) if Grant.MANAGE in p.grants}
    return form.page(
        request,
        "project_settings.html",
        usage=usage,
        linked=[(link.project, managed.pop(link.project, None)) for link in linked],
        linkable=[other for other in managed.values() if other.id != project],
        shares=[
            (s.person, [words for g, words in ABILITIES.items() if g in s.grants])
            if s.grants != SHARED_AS["view"]
            else (s.person, [_("see the record, but nothing that is for adults only")])
            for s in shares
        ],
        others=[
            p
            for p in list_people(request.actor)
            if p.role is not Role.ADMIN and p.id not in taken and not p.has_card_only
        ],
    )


@page("projects/<project>/share", needs(Grant.MANAGE), "POST")
def share(request: Visit, project: str) -> HttpResponse:
    grants = SHARED_AS.get(request.POST.get("as", ""), [])
    new = NewShare(person=request.POST.get("person", ""), grants=grants)
    left = new.person == request.actor.person_id
    if left and grants is not None and "confirmed" not in request.POST:
        return render(request, "leave_project.html", {"as": request.POST.get("as", "")})
    sharing.share_project(request.actor, project, new)
    messages.success(request, _("Sharing has stopped.") if grants == [] else _("Shared."))
    return redirect("home") if left else redirect("project_settings", project)


@page("projects/<project>/link", needs(Grant.MANAGE), "POST")
def link(request: Visit, project: str) -> HttpResponse:
    if "split" in request.POST:
        directory.change_project(request.actor, project, ProjectChanges(learner=None))
        said = _(
            "It is now a different child’s. If the two shared a card, this child has a new one."
        )
        messages.success(request, said)
    elif not (other := request.POST.get("other")):
        messages.warning(request, _("Choose the other Project first."))
    elif "confirmed" not in request.POST:
        joining = directory.get_project(request.actor, other.replace("\x00", "?"))
        return render(request, "join_projects.html", {"other": joining})
    else:
        links.link_projects(request.actor, project, NewLink(project=other))
        messages.success(request, _("They are now one child’s."))
    return redirect("project_settings", project)
