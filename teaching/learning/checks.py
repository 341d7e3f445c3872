"""Choosing the short checks that a session embeds."""

from learnmem.shapes import Input
from memory import service as memory
from memory.shapes import ReviewCandidate, ReviewQuery
from memory.vocabulary import Outcome, ReviewAction
from teaching.activities.authoring import outlines_of
from teaching.activities.questions import Family
from teaching.learning.tasks import Task

MOST_CHECKS = 2
MOST_MINUTES = 5


class Check(Input):
    id: str
    activity: str
    step: str
    item: str


def choose_checks(desk: memory.Desk, resumed: Task | None) -> list[Check]:
    actor, project_id = desk.access.actor, desk.access.project.id
    # A goal that the learner is about to be asked about anyway needs no check.
    covered = set(resumed.family.step.goals if resumed and resumed.question.key else ())
    checks: list[Check] = []
    minutes = 0
    for due in memory.review(actor, project_id, ReviewQuery(), as_learner=True).results:
        wanted = due.action is not ReviewAction.RETEACH and due.goal not in covered
        fits = len(checks) < MOST_CHECKS and minutes + due.minutes <= MOST_MINUTES
        if wanted and fits and (found := _fresh_question(desk, due)):
            family, item = found
            name = f"check-{family.id}-{item.rpartition('/')[2]}"
            checks.append(Check(id=name, activity=family.activity.id, step=family.id, item=item))
            covered.update(family.step.goals)
            minutes += due.minutes
    return checks


def _fresh_question(desk: memory.Desk, due: ReviewCandidate) -> tuple[Family, str] | None:
    """After help, new numbers in a familiar setting. After success alone, a new setting."""
    families = [
        family
        for outline in outlines_of(desk.access.project.id)
        for family in outline.families
        if due.goal in family.step.goals and family.step.answer
    ]
    activities = dict.fromkeys(family.activity.id for family in families)
    history = [r for a in activities for r in desk.history(a) if due.goal in r.goals]
    met = {record.setting for record in history if record.outcome not in (None, Outcome.UNGRADED)}
    wants_new = due.action is ReviewAction.APPLY
    used = {record.item for record in history}
    # The question that each step would ask next is kept for that step.
    used |= {
        Task(f.id, f, history).question.item for f in families if f.activity.id == desk.activity
    }
    options = [
        (family, item)
        for family in families
        for form in range(len(family.forms))
        for item in family.fresh(form, used)[:1]
    ]
    options.sort(key=lambda option: (option[0].question(option[1]).setting in met) == wants_new)
    return options[0] if options else None
