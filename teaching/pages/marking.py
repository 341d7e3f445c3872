"""The marking queue, and marking one piece of work."""

from collections.abc import Sequence

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from learnmem.projects import directory
from learnmem.web.pages import KeyedForm, Visit, page, posted_id
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from memory import service as memory
from memory.shapes import NewShowing
from memory.templatetags.remembered import GRADES
from memory.vocabulary import Kind
from teaching import service
from teaching.shapes import NewMark, QueueQuery, SuggestedMark, WaitingWork, WorkInfo

TO_SHOW = needs(Grant.READ, Grant.MANAGE)


class MarkForm(KeyedForm):
    comment = forms.CharField(
        label=_("Feedback for the learner"),
        help_text=_("One thing that works, and one thing to try next."),
        widget=forms.Textarea({"rows": 4}),
        required=False,
    )
    suggested_by = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, request: Visit, work: WorkInfo) -> None:
        super().__init__(request)
        self.work, self.reasons = work, [""] * len(work.rubric)
        self.names = [f"line_{index}" for index in range(len(work.rubric))]
        for name in self.names:
            self.fields[name] = forms.ChoiceField(choices=GRADES, required=False)

    @property
    def lines(self) -> list[dict[str, object]]:
        return [
            {
                "field": self[name],
                "title": criterion.title,
                "reason": reason,
                "grades": [
                    (grade, label, criterion.describes(grade)) for grade, label in GRADES.items()
                ],
            }
            for name, criterion, reason in zip(
                self.names, self.work.rubric, self.reasons, strict=True
            )
        ]

    def take(self, suggestion: SuggestedMark) -> None:
        """What the marker has already filled in stays."""
        offered = dict(zip(self.names, suggestion.outcomes, strict=True)) | {
            "comment": suggestion.comment
        }
        own = {name: value for name, value in self.data.items() if value}
        self.data = offered | own | {"suggested_by": suggestion.suggested_by}
        self.reasons = suggestion.reasons

    def mark(self) -> NewMark:
        data = self.cleaned_data
        return NewMark(
            key=self.key_for_content(),
            record=self.work.record.id,
            outcomes=[data[name] for name in self.names if data[name]],
            comment=data["comment"],
            suggested_by=data["suggested_by"],
        )


@page("marking", Who.ADULT)
def marking(request: Visit) -> HttpResponse:
    scope = _scope(request)
    queue = service.marking_queue(request.actor, scope)
    if queue and "begin" in request.GET:
        return redirect(_url(queue[0], scope))
    return render(request, "teaching/marking.html", {"queue": queue})


@page("projects/<project>/work/<work>", needs(Grant.READ), "GET POST")
def work(request: Visit, project: str, work: str) -> HttpResponse:
    actor, shown = request.actor, service.get_work(request.actor, project, work)
    form = MarkForm(request, shown)
    if form.is_valid():
        with form.showing_refusals():
            if "suggest" not in request.POST:
                service.mark_work(actor, project, form.mark())
                return _on_to_the_next(request, shown)
            form.take(service.suggest_mark(actor, project, work))
    scope = _scope(request)
    others = _after(shown, service.marking_queue(actor, scope))
    return form.page(
        request,
        "teaching/work.html",
        work=shown,
        others=len(others),
        skip=others and _url(others[0], scope),
        **_peers(request, shown),
    )


@page("projects/<project>/work/<work>/peers", TO_SHOW, "POST")
def ask_peer(request: Visit, project: str, work: str) -> HttpResponse:
    if showing := posted_id(request, "withdraw"):
        memory.end_showing(request.actor, project, showing)
    else:
        peer, is_direct = request.POST.get("peer", ""), "is_direct" in request.POST
        new = NewShowing(record=work, peer=peer, is_direct=is_direct)
        memory.show_to_peer(request.actor, project, new)
        messages.success(request, _("They will find it on their own page."))
    return redirect("work", project, work)


def _scope(request: Visit) -> QueueQuery:
    return QueueQuery(
        **{name: request.GET.get(name) or None for name in ("project", "school_class")}
    )


def _after(work: WorkInfo, queue: Sequence[WaitingWork]) -> list[WaitingWork]:
    """The rest of the queue: this question first, going on from here and round to any skipped."""

    def place(other: WaitingWork) -> tuple[bool, bool]:
        asked = [(w.activity_title, w.step_title, w.record.kind) for w in (work, other)]
        came = [(w.record.occurred_at, w.record.id) for w in (work, other)]
        return asked[0] != asked[1], came[1] < came[0]

    return sorted((each for each in queue if each.record.id != work.record.id), key=place)


def _url(work: WaitingWork | None, scope: QueueQuery) -> str:
    query = scope.model_dump(include={"project", "school_class"}, exclude_none=True)
    if work is None:
        return reverse("marking", query=query)
    return reverse("work", args=[work.project, work.record.id], query=query)


def _on_to_the_next(request: Visit, marked: WorkInfo) -> HttpResponse:
    scope = _scope(request)
    others = _after(marked, service.marking_queue(request.actor, scope))
    messages.success(request, _("Saved for %s.") % marked.learner_name)
    if not others and (scope.project or not request.actor.is_adult):
        return redirect("project", marked.project)
    return redirect(_url(next(iter(others), None), scope))


def _peers(request: Visit, work: WorkInfo) -> dict[str, object]:
    here = request.project
    if work.record.kind is not Kind.ARTIFACT or Grant.MANAGE not in here.grants:
        return {}
    others = {
        p.id: p
        for p in directory.list_projects(request.actor)
        if p.id != here.id and Grant.MANAGE in p.grants
    }
    asked = [
        each
        for each in memory.list_showings(request.actor, here.id)
        if each.record == work.record.id
    ]
    return {
        "asked": [(each, others.get(each.peer)) for each in asked],
        "peers": [each for each in others.values() if each.school_class == here.school_class],
    }
