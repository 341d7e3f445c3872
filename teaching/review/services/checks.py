"""Finding a fresh question for each goal that is due."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from learnmem.vocabulary import WORK_KINDS, Kind, ReviewAction
from memory.service import MINUTES, Briefing, ReviewCandidate, StepRecord, action_for, may_check
from teaching.activities.outlines import CHECK, Family, Outline
from teaching.library.schemas.plans import Expects, StepRole
from teaching.review.rules.cap import Wanted
from teaching.steps.services import steps_of
from teaching.steps.states import StepState


@dataclass(frozen=True)
class CheckOption:
    due: ReviewCandidate
    family: Family
    item: str

    @property
    def wanted(self) -> Wanted:
        return Wanted(self.due.goal, self.due.minutes, frozenset(self.family.step.all_goals))

    @property
    def id(self) -> str:
        return f"{CHECK}{self.family.id}-{self.item.rpartition('/')[2]}"


def options_for(
    briefing: Briefing, outlines: Sequence[Outline], steps: Sequence[StepState] = ()
) -> Iterator[CheckOption]:
    """Yields a check for each due goal that has a fresh question, most pressing first.

    A check never takes the next question of one of `steps`, or of a step that only an unaided
    answer can finish.
    """
    used = {record.item for record in briefing.history}
    everywhere = (step for outline in outlines for step in steps_of(outline, briefing.history))
    steps = [*steps, *(s for s in everywhere if s.family.step.expected is Expects.UNAIDED)]
    due_goals = {due.goal for due in briefing.due}
    used |= {s.question.item for s in steps if due_goals.intersection(s.family.step.all_goals)}
    for due in briefing.due:
        if not may_check(due.action, due.due_at, briefing.as_of):
            continue
        if awaits_a_mark(due.goal, briefing.history):
            continue
        if due.action is ReviewAction.RETEACH:
            action = action_for(briefing.kinds[due.goal], unsteady=True)
            reason = _("It did not go right last time, so see where it stands after a break.")
            due = due.model_copy(
                update={"action": action, "minutes": MINUTES[action], "reason": reason}
            )
        found = [
            (_misfit(due, family, form, briefing), CheckOption(due, family, item))
            for outline in outlines
            for family in outline.families
            if _can_check(family, due)
            for form in range(len(family.forms))
            for item in family.fresh(form, used)[:1]
        ]
        if found:
            option = min(found, key=lambda pair: pair[0])[1]
            used.add(option.item)
            yield option


def settings_met(goal: str, briefing: Briefing) -> set[str | None]:
    """Returns the settings in which the goal was tried. Once it has been, `None` is among them."""
    return {None, *briefing.settings[goal]} if briefing.states[goal].last_seen_at else set()


def awaits_a_mark(goal: str, history: Sequence[StepRecord]) -> bool:
    """Whether the goal's latest work is still unmarked. Another check would only add marking."""
    read = {lineage for r in history if r.kind is Kind.EVALUATION for lineage in r.about}
    work = [r for r in history if goal in r.goals and r.kind in WORK_KINDS]
    return any(r.rubric and r.lineage not in read for r in work[-1:])


def _can_check(family: Family, due: ReviewCandidate) -> bool:
    step = family.step
    explains = (
        due.action is ReviewAction.EXPLAIN and step.role is not StepRole.PRODUCT and not step.robot
    )
    return due.goal in step.all_goals and bool(step.answer or (step.rubric and explains))


def _misfit(due: ReviewCandidate, family: Family, form: int, briefing: Briefing) -> list[bool]:
    """Returns a sort key for a question, on which the best fit is lowest.

    A concept wants an explanation, and anything else an answer that is not a choice. The setting
    should be familiar after help, and new after unaided success.
    """
    answer = family.step.answer
    is_new = family.setting_of(form) not in settings_met(due.goal, briefing)
    return [
        due.action is ReviewAction.EXPLAIN and answer is not None,
        is_new != (due.action is ReviewAction.APPLY),
        answer is not None and answer.kind.is_picked,
    ]
