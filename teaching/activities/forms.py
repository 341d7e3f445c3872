"""Forms for a Project's goals, and for teams."""

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.errors import Invalid
from learnmem.projects.schemas import GoalChanges, GoalInfo
from learnmem.web import fields
from learnmem.web.forms import Form
from learnmem.web.pages import PageRequest
from teaching.activities.schemas import NewTeam, TeamSplit
from teaching.activities.services import assignments


class GoalForm(Form):
    title = forms.CharField(label=_("What should they be able to do?"), max_length=200)
    kind = fields.goal_kind()
    importance = fields.goal_importance()
    standard_codes = fields.StandardCodes()


class GoalChangeForm(GoalForm):
    expected_version = forms.IntegerField(widget=forms.HiddenInput)
    keeps_evidence = forms.NullBooleanField(
        label=_("With a new wording or kind, does their earlier work still apply?"),
        help_text=_("Until you say, it is kept apart and does not count as evidence."),
        required=False,
        widget=forms.RadioSelect(
            choices=[
                ("true", _("Yes, it is the same thing, so it still counts")),
                ("false", _("No, it is something new, so start afresh")),
            ]
        ),
    )

    def __init__(self, request: PageRequest, goal: GoalInfo) -> None:
        initial = dict(goal) | {"expected_version": goal.version, "keeps_evidence": None}
        super().__init__(request, initial=initial)
        self.fields["importance"] = fields.goal_importance(goal.importance)

    def changes(self) -> GoalChanges:
        """An answer about the evidence is dropped unless this edit changes the meaning."""
        is_asked = {"title", "kind"} & set(self.changed_data)
        return GoalChanges(**self.cleaned_data | ({} if is_asked else {"keeps_evidence": None}))


class EarlierWorkForm(Form):
    expected_version = forms.IntegerField()
    keeps_evidence = forms.NullBooleanField()


class TeamForm(Form):
    template = forms.ChoiceField(label=_("Activity"))
    projects = forms.MultipleChoiceField(
        label=_("Who works together?"),
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text=_("Anyone who is already in a team for this activity moves to the new one."),
    )
    size = forms.IntegerField(
        label=_("Or split everyone at random, into teams of up to"),
        min_value=2,
        max_value=12,
        required=False,
    )

    def save(self, request: PageRequest) -> None:
        template, ticked, size = map(self.cleaned_data.get, ("template", "projects", "size"))
        if size:
            split = TeamSplit(template=template, size=size)
            assignments.split_into_teams(request.actor, request.group.id, split)
        elif ticked and len(ticked) > 1:
            assignments.make_team(request.actor, NewTeam(template=template, projects=ticked))
        else:
            raise Invalid(str(_("Tick two or more.")), "projects")
