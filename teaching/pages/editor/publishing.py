"""Previewing a draft, and publishing it."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from learnmem.errors import Conflict
from learnmem.web.pages import Visit, page
from learnmem.web.rules import Who
from teaching import service
from teaching.pages.answering import previewing
from teaching.pages.editor.editing import DraftForm, Editing
from teaching.shapes import Publish


class PublishForm(DraftForm):
    remark = forms.BooleanField(required=False)


@page("drafts/<draft>/preview/<int:number>", Who.AUTHOR, "GET POST")
def preview_draft(request: Visit, draft: str, number: int) -> HttpResponse:
    editing = Editing(request, draft)
    try:
        shown = service.preview_draft(request.actor, draft)
    except Conflict as refusal:
        messages.warning(request, refusal.cause)
        return redirect("draft", draft)
    context = previewing(
        request,
        shown,
        number,
        lambda trial: service.preview_draft_answer(request.actor, draft, trial),
    )
    return render(request, "teaching/preview.html", editing.context | context)


@page("drafts/<draft>/publish", Who.AUTHOR, "GET POST")
def publish(request: Visit, draft: str) -> HttpResponse:
    editing, report = Editing(request, draft), service.check_draft(request.actor, draft)
    if report.problems:
        messages.warning(request, _("It cannot be published until the problems below are mended."))
        return redirect("draft", draft)
    form = PublishForm(editing, {})
    if form.is_valid():
        with form.showing_refusals():
            asked = Publish(
                expected_revision=form.cleaned_data["revision"], remark=form.cleaned_data["remark"]
            )
            count = len(service.publish(request.actor, draft, asked).remarked)
            remarked = ngettext(
                "%d answer was marked again.", "%d answers were marked again.", count
            )
            messages.success(
                request, f"{_('Published.')} {remarked % count if count else ''}".strip()
            )
            return (
                redirect("plan", editing.draft.project)
                if editing.draft.project
                else redirect("templates")
            )
    effects = service.preview_publishing(request.actor, draft)
    return form.shown("teaching/editor/publish.html", effects=effects, warnings=report.warnings)
