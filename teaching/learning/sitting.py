"""One session of an activity: opening it, and what is due in it now."""

from django.utils.translation import gettext as _

from learnmem.errors import Conflict, NotFound
from learnmem.projects.access import lock_project
from learnmem.workspaces.principal import Grant, Principal
from memory import service as memory
from memory.shapes import RecordInfo, SessionInfo
from memory.vocabulary import Audience, Kind, Level
from teaching.activities.authoring import find_outline, outlines_of
from teaching.learning import wording
from teaching.learning.checks import Check, choose_checks
from teaching.learning.progress import progress_of, resumed, steps_of
from teaching.learning.tasks import Task, shows_answer
from teaching.rules.keys import NumberKey
from teaching.shapes import NewSession, Next, Purpose, Turn


def open_session(actor: Principal, project_id: str, new: NewSession) -> SessionInfo:
    with lock_project(actor, project_id, any_of=(Grant.OBSERVE, Grant.LEARN)) as access:
        if new.activity:
            find_outline(project_id, new.activity)
        session = memory.open_session(actor, project_id, new.activity)
        if new.activity and Grant.LEARN in access.grants:
            with memory.desk(actor, project_id, session.id) as desk:
                Sitting(desk).plan()
        return session


def continue_activity(actor: Principal, project_id: str, activity_id: str) -> SessionInfo:
    """The activity's open session, or else a new one."""
    with lock_project(actor, project_id, Grant.LEARN):
        for session in memory.list_sessions(actor, project_id):
            if session.activity == activity_id and not session.closed_at:
                return session
        return open_session(actor, project_id, NewSession(activity=activity_id))


def next_step(actor: Principal, project_id: str, session_id: str) -> Next:
    with memory.desk(actor, project_id, session_id) as desk:
        desk.require_open()
        return Sitting(desk).next()


class Sitting:
    def __init__(self, desk: memory.Desk) -> None:
        self.desk = desk
        self._project_id = desk.access.project.id
        if not desk.activity:
            cause = _("This session has no activity. Open one that names an activity.")
            raise Conflict(cause, "session")
        self.outline = find_outline(self._project_id, desk.activity)
        self.history = desk.history(desk.activity)
        self.steps = steps_of(self.outline, self.history)
        self._checks = [Check(**check) for check in desk.agenda]

    def plan(self) -> None:
        self._checks = choose_checks(self.desk, resumed(self.steps))
        self.desk.save_agenda([check.model_dump() for check in self._checks])
        self.save_place()

    def save_place(self) -> None:
        """For agents that read the context. The activity itself resumes from its records."""
        step = resumed(self.steps)
        self.desk.save_work_state(
            {
                "activity": self.outline.activity.id,
                "step": step and step.id,
                "milestone": step and self.outline.plan.milestones[step.family.milestone].title,
            }
        )

    @property
    def checks(self) -> list[Task]:
        if not self._checks:
            return []
        families = {f.id: f for outline in outlines_of(self._project_id) for f in outline.families}
        return [Task(c.id, families[c.step], self.history, c.item) for c in self._checks]

    def task(self, step_id: str) -> Task:
        for task in self.checks if step_id.startswith("check-") else self.steps:
            if task.id == step_id:
                return task
        raise NotFound(_("This session's activity has no step %s.") % step_id, "step")

    def hint_for(self, task: Task) -> tuple[int, str]:
        """The weakest of the step's goals sets how soon help fades."""
        states = memory.goal_states(self.desk.access.actor, self._project_id, as_learner=True)
        levels = [state.level for state in states if state.goal in task.family.step.goals]
        level = min(levels, key=lambda level: level.rank, default=Level.UNKNOWN)
        return wording.hint_within(task.question, task.ceiling(level))

    def next(self) -> Next:
        checks = self.checks
        check = next((check for check in checks if not check.is_done), None)
        task = check or resumed(self.steps, self.desk.session_id)
        shown = Next(
            purpose=Purpose.DONE,
            progress=progress_of(self.outline, self.steps, self.desk.session_id),
            **self._just_now(task, checks),
        )
        if task is None:
            return shown
        key = task.question.key
        return shown.model_copy(
            update={
                "purpose": Purpose.CHECK if check else Purpose.WORK,
                "step": task.id,
                "item": task.question.item,
                "draft": task.draft,
                "prompt": task.question.prompt,
                "title": task.family.step.title,
                "goals": task.family.step.goals,
                "answer_type": key.type if key else None,
                "choices": task.question.choices(self.desk.session_id),
                "unit": (isinstance(key, NumberKey) and key.unit) or None,
                "turns": self._turns(task),
                "has_new_hint": self.hint_for(task)[0] not in {r.rung for r in task.on_question},
                "can_reveal": task.can_reveal,
            }
        )

    def _turns(self, task: Task) -> list[Turn]:
        """Each hint once, the latest answer, and the reply to a signal that was only just given."""
        records = [r for r in task.on_question if r.audience is Audience.EVERYONE]
        shown = {record.rung: record for record in records if record.rung is not None}
        latest = [record for record in records if record.kind is Kind.ATTEMPT][-1:]
        signal = [r for r in records[-1:] if r.signal and r.session == self.desk.session_id]
        return [_turn(task, r) for r in records if r in (*shown.values(), *latest, *signal)]

    def _just_now(self, current: Task | None, checks: list[Task]) -> dict[str, object]:
        here = [r for r in self.history if r.session == self.desk.session_id][-1:]
        here = [record for record in here if record.audience is Audience.EVERYONE]
        task = next((t for t in (*self.steps, *checks) if here and here[-1] in t.records), None)
        if task is None or (task is current and not shows_answer(here[-1])):
            return {}
        milestone = task.family.milestone
        finished = (
            not task.check_item
            and task.is_done
            and all(step.is_done for step in self.steps if step.family.milestone == milestone)
        )
        title = self.outline.plan.milestones[milestone].title
        return {"just_now": _turn(task, here[-1]), "just_finished": (finished and title) or None}


def feedback_on(task: Task, record: RecordInfo) -> str:
    question = task.family.question(record.item or task.question.item)
    in_check = task.check_item is not None
    return wording.feedback(question, record.text or "", record.outcome, in_check=in_check)


def _turn(task: Task, record: RecordInfo) -> Turn:
    if record.kind is Kind.ATTEMPT:
        return Turn(answer=record.text, outcome=record.outcome, text=feedback_on(task, record))
    text = wording.SIGNALS[record.signal] if record.signal else record.text
    question = record.question if shows_answer(record) else None
    return Turn(question=question, rung=record.rung, text=str(text))
