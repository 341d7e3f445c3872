"""What the learner is shown next."""

from learnmem.vocabulary import IN_PLACE_OF_AN_ANSWER, Audience, Kind
from learnmem.workspaces.principal import Principal
from memory import service as memory
from memory.service import RecordInfo, StepRecord
from teaching.learning.schemas import Next
from teaching.learning.services.sittings import Sitting
from teaching.library.schemas.plans import StepRole
from teaching.review.services.agenda import agenda_of
from teaching.steps import sentences
from teaching.steps.schemas import Purpose, StepStatus, Turn
from teaching.steps.services import progress_of
from teaching.steps.tasks import Task, shows_answer


def next_step(actor: Principal, project_id: str, session_id: str) -> Next:
    with memory.lock_session(actor, project_id, session_id) as locked:
        locked.require_open()
        sitting = Sitting(locked)
        task = sitting.due
        return Next.model_validate(
            {
                "purpose": Purpose.DONE,
                "progress": progress_of(sitting.outline, sitting.steps, session_id),
                "agenda": agenda_of(sitting.agenda, sitting.outlines),
                **_just_now(sitting, task),
                **(_asking(sitting, task) if task else {}),
            }
        )


def feedback_on(task: Task, record: RecordInfo) -> str:
    if handed_in := sentences.handed_in(record):
        return handed_in
    item = record.item if record.item and task.family.has(record.item) else task.question.item
    in_check = task.check_item is not None
    question = task.family.question(item)
    return sentences.feedback(question, record.text or "", record.outcome, in_check=in_check)


def _asking(sitting: Sitting, task: Task) -> dict[str, object]:
    key, step, session_id = task.question.key, task.family.step, sitting.locked.session_id
    reflecting, in_team = task.status is StepStatus.REFLECT, bool(sitting.outline.team)
    work = [r for r in task.work[-1:] if step.is_marked_by_hand and r.audience is Audience.EVERYONE]
    responses = [response for each in work for response in task.responses_to(each)]
    lesson = [
        each
        for each in sitting.steps
        if each.family.milestone == task.family.milestone
        and each.family.step.role is not StepRole.WARM_UP
    ]
    served = {record.rung for record in task.on_question if record.text}
    return {
        "purpose": Purpose.CHECK if task.check_item else Purpose.WORK,
        "step": task.id,
        "item": task.question.item,
        "status": task.status,
        "role": step.role,
        "expects": step.expected,
        "in_team": in_team,
        "has_robot": step.robot is not None,
        "opens_milestone": not any(each.records for each in lesson),
        "draft": task.draft,
        "prompt": sentences.reflection(in_team=in_team) if reflecting else task.question.prompt,
        "title": step.title,
        "goals": step.all_goals,
        "answer_type": key.type if key else None,
        "choices": task.question.choices(session_id),
        "unit": (key.unit or None) if key else None,
        "rubric": step.rubric,
        "work": work[0] if work else None,
        "responses": [each for each in responses if each.audience is Audience.EVERYONE],
        "turns": [] if reflecting else _turns(task, session_id),
        "has_new_hint": not reflecting and sitting.hint_for(task)[0] not in served,
        "can_reveal": task.can_reveal and not reflecting,
    }


def _turns(task: Task, session_id: str) -> list[Turn]:
    """Each hint once, the latest answer, and the reply to a signal that was only just given."""
    records = [r for r in task.on_question if r.audience is Audience.EVERYONE and not r.speaker]
    shown = {record.rung: record for record in records if record.rung is not None}
    latest = [r for r in records if r.kind is Kind.ATTEMPT and not r.rubric][-1:]
    signal = [
        r for r in records[-1:] if r.signal in IN_PLACE_OF_AN_ANSWER and r.session == session_id
    ]
    return [_turn(task, r) for r in records if r in (*shown.values(), *latest, *signal)]


def _just_now(sitting: Sitting, current: Task | None) -> dict[str, object]:
    here = [r for r in sitting.history if r.session == sitting.locked.session_id]
    # The help that a session opens with follows its last check, whose result is still news.
    here = [r for r in here if r.rung is None or shows_answer(r) or r is not here[-1]][-1:]
    here = [record for record in here if record.audience is Audience.EVERYONE]
    tasks = (*sitting.steps, *sitting.checks)
    task = next((task for task in tasks if here and here[0].step == task.id), None)
    if task is None or (task is current and here[0].item == task.question.item):
        return {}
    milestone = [step for step in sitting.steps if step.family.milestone == task.family.milestone]
    finished = not task.check_item and not any(step.status.is_open for step in milestone)
    title = sitting.outline.plan.milestones[task.family.milestone].title
    return {
        "just_now": _turn(task, here[0]),
        "just_finished": (finished and title) or None,
        "is_another_go": task is current,
    }


def _turn(task: Task, record: StepRecord) -> Turn:
    if record.rung is None and record.signal not in IN_PLACE_OF_AN_ANSWER:
        return Turn(answer=record.text, outcome=record.outcome, text=feedback_on(task, record))
    text = sentences.SIGNALS[record.signal] if record.signal else record.text
    question = record.question if shows_answer(record) else None
    return Turn(question=question, rung=record.rung, text=str(text))
