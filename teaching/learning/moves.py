"""What a learner can do on a step. Each is recorded before its reply is shown."""

from collections.abc import Callable
from types import NoneType

from django.utils.translation import gettext as _

from learnmem.errors import Conflict, Invalid, NotFound
from learnmem.projects.access import open_project
from learnmem.workspaces.principal import Grant, Principal
from memory import service as memory
from memory.shapes import Observation, RecordInfo
from memory.vocabulary import Form, Kind, Signal, Status
from teaching.activities.authoring import find_outline
from teaching.activities.questions import Question
from teaching.learning import wording
from teaching.learning.sitting import Sitting, feedback_on
from teaching.learning.tasks import Task
from teaching.rules.keys import ChoiceKey
from teaching.rules.ladder import FULL_SOLUTION
from teaching.rules.marking import LONGEST_ANSWER, Mark
from teaching.shapes import Answer, Answered, Helped, OnStep, Previewed, Signalled, TrialAnswer

FORMS = {NoneType: Form.EXPLANATION, ChoiceKey: Form.CHOICE}

Seen = dict[str, object]
"""The fields of an observation that differ from move to move."""


def answer(actor: Principal, project_id: str, session_id: str, given: Answer) -> Answered:
    def attempt(sitting: Sitting, task: Task) -> Seen:
        marked = _mark(task.question, given.text)
        return {
            "kind": Kind.ATTEMPT,
            "text": given.text,
            "outcome": marked.outcome,
            "mistake": marked.mistake or None,
            "form": FORMS.get(type(task.question.key), Form.ANSWER),
        }

    with memory.desk(actor, project_id, session_id) as desk:
        record = _make(desk, given, "answer", attempt)
        forgotten = record.status is Status.FORGOTTEN
        return Answered(
            record=record.id,
            status=record.status,
            outcome=record.outcome,
            assistance=record.assistance,
            feedback="" if forgotten else feedback_on(Sitting(desk).task(given.step), record),
        )


def hint(actor: Principal, project_id: str, session_id: str, asked: OnStep) -> Helped:
    with memory.desk(actor, project_id, session_id) as desk:
        return _helped(_make(desk, asked, "hint", _hint))


def reveal(actor: Principal, project_id: str, session_id: str, asked: OnStep) -> Helped:
    """Close the item by showing its solution. A fresh variant follows, if there is one."""

    def solution(sitting: Sitting, task: Task) -> Seen:
        if not task.can_reveal:
            raise Conflict(_("The answer to this one cannot be shown."), "step")
        return {"kind": Kind.HELP, "rung": FULL_SOLUTION, "text": wording.solution(task.question)}

    with memory.desk(actor, project_id, session_id) as desk:
        return _helped(_make(desk, asked, "reveal", solution))


def signal(actor: Principal, project_id: str, session_id: str, said: Signalled) -> Helped:
    """Saying "I don't know" also brings a hint, unless it ends the step for now."""
    # What a grown-up says cannot be seen from here, so it counts as help of an unknown kind.
    kind = Kind.HELP if said.signal is Signal.ASK_ADULT else Kind.SELF_REPORT
    seen: Seen = {"kind": kind, "text": said.text if said.signal is Signal.LATER else None}
    with memory.desk(actor, project_id, session_id) as desk:
        is_retry = desk.recall(said.key, said, "signal") is not None
        record = _make(desk, said, "signal", lambda *_: seen, said.signal)
        if said.signal is Signal.DONT_KNOW:
            follow_up = OnStep(key=f"hint after {record.id}", step=said.step)
            if earlier := desk.recall(follow_up.key, follow_up, "hint"):
                return _helped(earlier)
            task = Sitting(desk).task(said.step)
            if not (is_retry or task.is_done or task.is_put_off(session_id)):
                return _helped(_make(desk, follow_up, "hint", _hint))
        return _helped(record).model_copy(update={"text": str(wording.SIGNALS[said.signal])})


def preview_answer(
    actor: Principal, project_id: str, activity_id: str, trial: TrialAnswer
) -> Previewed:
    """Mark an adult's answer as the learner's would be, and record nothing."""
    open_project(actor, project_id, Grant.AUTHOR)
    family = find_outline(project_id, activity_id).family(trial.step)
    if family is None:
        raise NotFound(_("This activity has no step %s.") % trial.step, "step")
    question = family.question(family.items(0)[0])
    outcome = _mark(question, trial.text).outcome
    feedback = wording.feedback(question, trial.text, outcome, in_check=False)
    return Previewed(outcome=outcome, feedback=feedback)


def _make(
    desk: memory.Desk,
    request: OnStep,
    action: str,
    see: Callable[[Sitting, Task], Seen],
    signal: Signal | None = None,
) -> RecordInfo:
    if earlier := desk.recall(request.key, request, action):
        return earlier
    desk.require_open()
    sitting = Sitting(desk)
    task = sitting.task(request.step)
    if request.item not in (None, task.question.item):
        raise Conflict(
            _("The question has changed, so that was not saved. Here is the new one."), "item"
        )
    seen = Observation.model_validate(
        {
            "key": request.key,
            "goals": task.family.step.goals,
            "item": task.question.item,
            "question": task.question.prompt,
            "setting": task.question.setting,
            "content_version": task.family.activity.content_version,
            **see(sitting, task),
        }
    )
    activity = task.family.activity.id
    record = desk.record(seen, request, action, activity=activity, step=task.id, signal=signal)
    after = Sitting(desk)
    after.save_place()
    if all(step.is_done for step in after.steps) and not all(s.is_done for s in sitting.steps):
        desk.end_activity()
    return record


def _hint(sitting: Sitting, task: Task) -> Seen:
    rung, text = sitting.hint_for(task)
    return {"kind": Kind.HELP, "rung": rung, "text": text}


def _mark(question: Question, text: str) -> Mark:
    if question.key and len(text) > LONGEST_ANSWER:
        raise Invalid(_("An answer to mark has at most %d characters.") % LONGEST_ANSWER, "text")
    return question.mark(text)


def _helped(record: RecordInfo) -> Helped:
    return Helped(record=record.id, status=record.status, rung=record.rung, text=record.text or "")
