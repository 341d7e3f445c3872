"""The forms for adding a note, and for replacing a note or a guess with one."""

from collections.abc import Sequence
from datetime import datetime, time
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from learnmem.vocabulary import Audience, Kind, Topic
from learnmem.web import fields
from learnmem.web.forms import KeyedForm
from learnmem.web.pages import PageRequest
from memory.records.schemas import Observation, RecordInfo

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
    valid_until = fields.day(_("Does it end on a certain day?"), required=False)
    sets_aside = forms.MultipleChoiceField(
        label=_("If it is an instruction, does it overrule any of our guesses?"),
        help_text=_("Those that you tick are set aside, and stay in the timeline."),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    private = forms.BooleanField(label=_("For adults only"), required=False)

    def __init__(self, request: PageRequest, guesses: Sequence[RecordInfo], **options: Any) -> None:
        super().__init__(request, **options)
        ticked = request.POST.getlist("sets_aside")  # a double click has ended them already
        offered = [
            (g.id, g.text) for g in guesses if g.text and (not g.has_ended or g.id in ticked)
        ]
        self.offer("sets_aside", offered)
        if not offered:
            del self.fields["sets_aside"]

    def note(self, **more: Any) -> Observation:
        data = self.cleaned_data
        return Observation(
            key=self.key_for_content(),
            kind=Kind.NOTE,
            text=data["text"],
            topic=data["topic"],
            valid_until=data["valid_until"] and data["valid_until"].isoformat(),
            sets_aside=data.get("sets_aside", []),
            audience=Audience.ADULTS if data["private"] else Audience.EVERYONE,
            **more,
        )


class ReplacementForm(NoteForm):
    occurred_at = fields.day(_("Since when?"), initial=timezone.localdate)
    field_order = ("text", "topic", "occurred_at")

    def __init__(
        self, request: PageRequest, guesses: Sequence[RecordInfo], old: RecordInfo
    ) -> None:
        topic = Topic.INSTRUCTION if old.kind is Kind.INFERENCE else old.topic or Topic.BACKGROUND
        initial = {"topic": topic, "private": old.audience is Audience.ADULTS}
        super().__init__(request, [each for each in guesses if each.id != old.id], initial=initial)
        self.fields["text"].label = _("What is true now?")
        self.old = old

    def replacement(self) -> Observation:
        day, old = self.cleaned_data["occurred_at"], self.old
        moment = None if day == timezone.localdate() else datetime.combine(day, time(12))
        return self.note(supersedes=old.id, goals=old.goals, item=old.item, occurred_at=moment)
