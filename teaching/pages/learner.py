"""The learner's pages: their work, and one question at a time."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from learnmem.errors import Invalid
from learnmem.pages.fields import MODES
from learnmem.projects.kinds import Mode
from learnmem.rows import new_id
from learnmem.web.files import upload_of
from learnmem.web.pages import UNSENT, KeyedForm, Visit, page
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory import service as memory
from memory.pages.safety import care_in, caring_page
from memory.shapes import Closing, Screened
from memory.vocabulary import IN_PLACE_OF_AN_ANSWER, Signal
from teaching import service
from teaching.pages.answering import answer_box, typed
from teaching.pages.project import PROFILE
from teaching.shapes import (
    Answer,
    Message,
    Next,
    OnStep,
    PlanKind,
    Replied,
    Signalled,
    StepRole,
    StepStatus,
)

LEARN = needs(Grant.LEARN)
RESENT = ("nonce", "step", "item", "shown_as", "move", "text")
MODE = "tutor_mode"
"""The session key of the way in which the learner last chose to be helped."""


class MoveForm(KeyedForm):
    step = forms.CharField()
    item = forms.CharField(required=False)
    shown_as = forms.CharField(required=False)
    move = forms.ChoiceField(
        choices=[
            (m, m) for m in ("answer", "hint", "reveal", "stop", "message", *IN_PLACE_OF_AN_ANSWER)
        ]
    )
    text = forms.CharField(required=False)
    message = forms.CharField(required=False)
    mode = forms.CharField(required=False)
    is_just_work = forms.BooleanField(required=False)

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.data = {**request.POST.dict(), "text": typed(request)}


@page("projects/<project>/learn", LEARN)
def learner_home(request: Visit, project: str) -> HttpResponse:
    context = {
        "activities": service.list_progress(request.actor, project, as_learner=True),
        "profile": memory.list_records(request.actor, project, PROFILE, as_learner=True).results,
        "care": memory.still_to_send(request.actor, project, request.session.get(UNSENT, [])),
        "peer_work": memory.shown_to(request.actor, project),
        "states": memory.goal_states(request.actor, project, as_learner=True),
    }
    return render(request, "teaching/learner_home.html", context)


@page("projects/<project>/activities/<activity>/continue", LEARN, "POST")
def continue_activity(request: Visit, project: str, activity: str) -> HttpResponse:
    return redirect("step", project, service.continue_activity(request.actor, project, activity).id)


@page("projects/<project>/sessions/<session>", LEARN, "GET POST")
def step(request: Visit, project: str, session: str) -> HttpResponse:
    sitting, form = memory.get_session(request.actor, project, session), MoveForm(request)
    if sitting.closed_at and not (form.is_bound and sitting.activity):
        return redirect("learner_home", project)
    if sitting.closed_at:  # the page goes on in an open session, whatever becomes of the move
        session = service.continue_activity(request.actor, project, sitting.activity).id
    move, was_sent, replied, care = request.POST.get("move"), False, None, None
    if form.is_valid():
        with form.showing_refusals():
            replied = _move(request, sitting.id, form)
            data, was_sent = form.cleaned_data, move == "message"
            request.session[MODE] = data["mode"]
            care = care_in(request, replied) if replied else None
            if move == "stop" and not (care and care.is_work_cut):
                memory.close_session(request.actor, project, session, Closing())
                return caring_page(request, care) if care else redirect("learner_home", project)
            # Help is shown in place, so that what they had typed stays in its box.
            is_typing = data["text"] and move not in ("answer", "reveal", Signal.LATER)
            if not (is_typing or data["message"] or care):
                return redirect("step", project, session)
    due = service.next_step(request.actor, project, session)
    is_same = request.POST.get("item") in (due.item, None, "") and move != "answer"
    keeps_text = (request.POST.get("step") == due.step and is_same) or bool(
        form.errors and due.step
    )
    pausing = due.just_finished and not form.errors and "on" not in request.GET
    if due.has_robot and not (pausing or was_sent or care or form.errors):
        return redirect("teach", project, session, due.step)
    transcript = service.transcript(request.actor, project, session)
    chat = [line for line in transcript.lines if line.in_chat and line.item == due.item]
    chat_error = form.errors and move == "message"
    if care and not was_sent:  # open work that was not handed in stays in its box
        shown_as = (request.POST.get("step"), request.POST.get("shown_as"))
        keeps_text = shown_as == (due.step, due.status) and not due.answer_type
    is_in_chat = isinstance(replied, Replied) and any(n.record == replied.record for n in chat)
    text = typed(request) if keeps_text else due.draft
    return form.page(
        request,
        "teaching/step.html",
        due=due,
        milestone=next((m for m in due.progress.milestones if m.is_current), None),
        here=reverse("step", args=[project, session]),
        session=session,
        **answer_box(due.answer_type, text, due.choices),
        pausing=pausing,
        chat=chat,
        care=None if is_in_chat and not pausing else care,
        resend={name: form.data.get(name, "") for name in RESENT},
        paused=transcript.paused_until,
        chat_error=chat_error and " ".join(str(e) for each in form.errors.values() for e in each),
        message="" if was_sent else request.POST.get("message", ""),
        was_sent=was_sent,
        answer_first=due.turns and move != "message" and not care,
        modes=[("", _("Whatever suits")), *MODES.items()],
        mode=request.POST.get("mode", request.session.get(MODE)),
        nonce=new_id(),
        is_course=due.progress.kind is PlanKind.COURSE,
        making=due.role is StepRole.PRODUCT and due.status is not StepStatus.REFLECT,
        left_for_later=any(s.is_open for part in due.progress.milestones for s in part.steps),
        file_error=bool(request.FILES),
        eyebrow=_eyebrow(due),
        lead_in=_lead_in(due),
    )


@page("projects/<project>/sessions/<session>/stop", LEARN, "POST")
def stop(request: Visit, project: str, session: str) -> HttpResponse:
    memory.close_session(request.actor, project, session, Closing())
    return redirect("learner_home", project)


def _move(request: Visit, session: str, form: MoveForm) -> Screened | None:
    actor, project, data = request.actor, request.project.id, form.cleaned_data
    on_step = {"key": form.key_for_content(), "step": data["step"], "item": data["item"] or None}
    on_step["status"] = data["shown_as"] or None
    if data["move"] == "answer":
        uploads = [upload_of(file) for file in request.FILES.getlist("files")]
        if not data["text"] and not uploads:
            raise Invalid(_("Give your answer first, or choose “I don’t know”."), "text")
        given = Answer(text=data["text"], is_just_work=data["is_just_work"], **on_step)
        return service.answer(actor, project, session, given, uploads)
    if data["move"] == "message":
        if not data["message"]:
            raise Invalid(_("Type your message first."), "message")
        sent = Message(text=data["message"], mode=data["mode"] or None, **on_step)
        return service.message(actor, project, session, sent)
    if data["move"] == "hint":
        service.hint(actor, project, session, OnStep(**on_step))
    elif data["move"] == "reveal":
        service.reveal(actor, project, session, OnStep(**on_step))
    elif data["move"] != "stop" or data["text"]:  # stopping keeps a draft, as "later" does
        signal = Signal.LATER if data["move"] == "stop" else data["move"]
        typed_in = {"text": data["text"] or None, "is_just_work": data["is_just_work"]}
        return service.signal(
            actor, project, session, Signalled(signal=signal, **typed_in, **on_step)
        )
    return None


def _eyebrow(due: Next) -> str:
    by_status = {StepStatus.REVISE: _("Make it better"), StepStatus.REFLECT: _("Look back")}
    by_role = {
        StepRole.WARM_UP: _("Warm-up"),
        StepRole.SELF_CHECK: _("Check yourself"),
        StepRole.PRODUCT: _("Your team’s first draft") if due.in_team else _("Your first draft"),
    }
    return by_status.get(due.status or StepStatus.TO_DO) or by_role.get(
        due.role or StepRole.WORK, ""
    )


def _lead_in(due: Next) -> str:
    opening = due.agenda.opening
    if not opening or opening.step != due.step or not due.answer_type:
        return ""
    return {
        Mode.INQUIRY: _("This is new. Have a go, and see what you find out."),
        Mode.SOCRATIC: _("Ask yourself first: what do I know, and what am I looking for?"),
        Mode.DIRECT: _("This was tricky last time, so read the tip first."),
        Mode.WORKED_EXAMPLE: _("This was tricky last time, so look at the example first."),
        Mode.PBL: _("You have done this on your own before."),
    }[opening.mode]
