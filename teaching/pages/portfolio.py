"""A child's portfolio, laid out to be printed."""

from django import forms
from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from learnmem import clock
from learnmem.pages import fields
from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import needs
from learnmem.workspaces.people import me
from learnmem.workspaces.principal import Grant
from teaching import service
from teaching.shapes import PortfolioQuery


class PortfolioForm(Form):
    start = fields.day(_("From"), required=False)
    end = fields.day(_("To"), required=False)
    projects = forms.MultipleChoiceField(label=_("Projects"), widget=forms.CheckboxSelectMultiple)
    inferences = forms.BooleanField(label=_("Our guesses and summaries"), required=False)
    chats = forms.BooleanField(label=_("Chats"), required=False)
    adults_only = forms.BooleanField(label=_("What is for adults only"), required=False)


@page("projects/<project>/portfolio", needs(Grant.READ))
def portfolio(request: Visit, project: str) -> HttpResponse:
    theirs = service.projects_of_the_same_child(request.actor, project)
    form, made = PortfolioForm(request), None
    form.data, form.is_bound = request.GET or {"projects": [each.id for each in theirs]}, True
    form.offer("projects", [(each.id, each.full_title) for each in theirs])
    if form.is_valid():
        with form.showing_refusals():
            given = {name: value for name, value in form.cleaned_data.items() if value}
            query = PortfolioQuery(**given | {"projects": ",".join(given["projects"])})
            made = service.portfolio(request.actor, query)
            form.data = form.cleaned_data | {"start": made.start, "end": made.end}
    return form.page(
        request,
        "teaching/portfolio/page.html",
        portfolio=made,
        lacks_wording=made
        and any(each.standard is None for goal in made.goals for each in goal.standards),
        me=me(request.actor),
        today=timezone.localdate(clock.now()),
    )
