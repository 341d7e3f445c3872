"""How far through an activity the learner is."""

from collections.abc import Sequence

from learnmem.workspaces.principal import Principal
from memory import service as memory
from memory.shapes import RecordInfo
from memory.vocabulary import Signal
from teaching.activities.authoring import outlines_of
from teaching.activities.questions import Outline
from teaching.learning.tasks import Task
from teaching.shapes import MilestoneProgress, Progress


def list_progress(actor: Principal, project_id: str, *, as_learner: bool = False) -> list[Progress]:
    records = memory.activity_records(actor, project_id, as_learner=as_learner)
    return [
        progress_of(
            outline, steps_of(outline, [r for r in records if r.activity == outline.activity.id])
        )
        for outline in outlines_of(project_id)
    ]


def steps_of(outline: Outline, history: Sequence[RecordInfo]) -> list[Task]:
    return [Task(family.id, family, history) for family in outline.families]


def resumed(steps: Sequence[Task], session_id: str = "") -> Task | None:
    return next((s for s in steps if not s.is_done and not s.is_put_off(session_id)), None)


def progress_of(outline: Outline, steps: Sequence[Task], session_id: str = "") -> Progress:
    current = resumed(steps, session_id)
    return Progress(
        activity=outline.activity.id,
        title=outline.plan.title,
        question=outline.plan.question,
        milestones=[
            MilestoneProgress(
                title=milestone.title,
                introduction=milestone.introduction,
                steps_done=[step.is_done for step in steps if step.family.milestone == index],
                is_current=current is not None and current.family.milestone == index,
            )
            for index, milestone in enumerate(outline.plan.milestones)
        ],
        started=any(step.records for step in steps),
        finished=all(step.is_done for step in steps),
        resume_step=current.id if current else None,
        asked_for_help=[
            step.question.prompt
            for step in steps
            if not step.is_done and any(r.signal is Signal.ASK_ADULT for r in step.records)
        ],
    )
