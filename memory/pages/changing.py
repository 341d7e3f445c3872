"""Pages for adding a note, and for correcting a record."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from learnmem.errors import Invalid
from learnmem.pages import fields
from learnmem.web.pages import KeyedForm, Visit, page
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import Changes, Correction, LogDetails, Observation, RecordInfo
from memory.vocabulary import Assistance, Audience, Kind, Outcome, Topic

OUTCOMES = [
    (Outcome.UNGRADED, _("Not marked")),
    (Outcome.CORRECT, _("Right")),
    (Outcome.PARTIAL, _("Partly right")),
    (Outcome.INCORRECT, _("Not right yet")),
]
HELP_GIVEN = [
    (Assistance.UNKNOWN, _("Not known")),
    (Assistance.NONE, _("None")),
    (Assistance.RETRY, _("Another try")),
    (Assistance.HINT, _("A hint")),
    (Assistance.WORKED_EXAMPLE, _("A worked example")),
    (Assistance.ANSWER_SHOWN, _("The answer was shown")),
]
TOPICS = [
    (Topic.INTEREST, _("An interest")),
    (Topic.PREFERENCE, _("A preference")),
    (Topic.INSTRUCTION, _("An instruction for tutors")),
    (Topic.CONSTRAINT, _("Something to work around")),
    (Topic.BACKGROUND, _("Background")),
]


class NoteForm(KeyedForm):
    text = forms.CharField(
        label=_("What is worth remembering?"), widget=forms.Textarea({"rows": 4})
    )
    topic = forms.ChoiceField(label=_("What sort of note is it?"), choices=TOPICS)
    private = forms.BooleanField(label=_("For adults only"), required=False)


class CorrectionForm(KeyedForm):
    expected_version = forms.IntegerField(widget=forms.HiddenInput)
    day = fields.day(_("Date"))
    subject = forms.CharField(label=_("Subject"), max_length=200, required=False)
    minutes = fields.minutes()
    reading = forms.CharField(label=_("What they read"), max_length=200, required=False)
    text = forms.CharField(
        label=_("What it says"), required=False, widget=forms.Textarea({"rows": 4})
    )
    outcome = forms.ChoiceField(label=_("How did it go?"), choices=OUTCOMES)
    assistance = forms.ChoiceField(label=_("How much help?"), choices=HELP_GIVEN)
    private = forms.BooleanField(label=_("For adults only"), required=False)
    reason = forms.CharField(label=_("Why are you changing it?"), max_length=2000)

    def __init__(self, request: Visit, record: RecordInfo) -> None:
        initial = dict(record) | dict(record.log or LogDetails()) | {"reason": ""}
        initial |= {
            "expected_version": record.version,
            "private": record.audience is Audience.ADULTS,
        }
        initial["day"] = record.occurred_at and timezone.localdate(record.occurred_at)
        super().__init__(request, initial=initial)
        applies = {
            "outcome": record.kind in (Kind.ATTEMPT, Kind.EVALUATION),
            "assistance": record.kind is Kind.ATTEMPT,
        } | dict.fromkeys(("day", *LogDetails.model_fields), record.topic is Topic.LOG)
        self.fields = {name: each for name, each in self.fields.items() if applies.get(name, True)}

    def changes(self) -> Changes:
        data, changed = self.cleaned_data, set(self.changed_data)
        changes = {name: data[name] for name in changed & Changes.model_fields.keys()}
        if "private" in changed:
            changes["audience"] = _audience(data["private"])
        if changed & LogDetails.model_fields.keys():
            changes["log"] = {name: data[name] for name in LogDetails.model_fields}
        if not changes:
            raise Invalid(str(_("You have not changed anything.")))
        return Changes(**changes)


class RejectionForm(KeyedForm):
    expected_version = forms.IntegerField(widget=forms.HiddenInput)
    reason = forms.CharField(label=_("Why is it wrong?"), max_length=2000)
    never_again = forms.BooleanField(
        label=_("Never guess this again"),
        help_text=_("Otherwise new work can raise it again, with a note that you rejected it."),
        required=False,
    )


@page("projects/<project>/note", needs(Grant.OBSERVE), "GET POST")
def add_note(request: Visit, project: str) -> HttpResponse:
    form = NoteForm(request)
    if form.is_valid():
        with form.showing_refusals():
            data = form.cleaned_data
            note = Observation(
                key=form.key_for_content(),
                kind=Kind.NOTE,
                text=data["text"],
                topic=data["topic"],
                audience=_audience(data["private"]),
            )
            service.observe(request.actor, project, note)
            messages.success(request, _("Saved."))
            return redirect("project", project)
    return form.page(request, "memory/add_note.html")


@page("projects/<project>/records/<record>/correct", needs(Grant.READ, Grant.CORRECT), "GET POST")
def correct(request: Visit, project: str, record: str) -> HttpResponse:
    shown = service.get_record(request.actor, project, record)
    form = CorrectionForm(request, shown)
    if form.is_valid():
        with form.showing_refusals():
            data = form.cleaned_data
            correction = Correction(
                key=form.key_for_content(),
                record=record,
                expected_version=data["expected_version"],
                reason=data["reason"],
                changes=form.changes(),
            )
            receipt = service.correct(request.actor, project, correction)
            messages.success(
                request, _("Corrected. Everything that rests on it is brought up to date.")
            )
            return redirect("record", project, receipt.id)
    return form.page(request, "memory/correct.html", record=shown)


@page("projects/<project>/records/<record>/reject", needs(Grant.READ, Grant.CORRECT), "GET POST")
def reject(request: Visit, project: str, record: str) -> HttpResponse:
    shown = service.get_record(request.actor, project, record)
    form = RejectionForm(
        request, initial={"expected_version": shown.version, "never_again": bool(shown.rejected_at)}
    )
    if shown.kind is not Kind.INFERENCE or not shown.theme:
        del form.fields["never_again"]
    if form.is_valid():
        with form.showing_refusals():
            given = {name: value for name, value in form.cleaned_data.items() if name != "nonce"}
            rejection = Correction(key=form.key_for_content(), record=record, reject=True, **given)
            return redirect(
                "record", project, service.correct(request.actor, project, rejection).id
            )
    return form.page(request, "memory/reject.html", record=shown)


def _audience(private: bool) -> Audience:
    return Audience.ADULTS if private else Audience.EVERYONE
