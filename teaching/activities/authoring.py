"""Adding activities to Projects, and reading them."""

import math

from django.db import transaction
from django.utils.translation import gettext as _

from learnmem.errors import Invalid, NotFound, inside
from learnmem.projects import directory, goals
from learnmem.projects.access import Access, lock_project, open_project
from learnmem.projects.shapes import NewProject, ProjectInfo
from learnmem.workspaces.principal import Grant, Principal
from memory.vocabulary import Outcome
from teaching.activities.answers import as_authored
from teaching.activities.library import find_template
from teaching.activities.models import Activity
from teaching.activities.questions import Family, Outline
from teaching.rules.formulas import BadFormula
from teaching.shapes import (
    ActivityInfo,
    Assignment,
    Hint,
    Milestone,
    NewActivity,
    Plan,
    Step,
    StepInfo,
    Template,
)

MOST_QUESTIONS = 5000


def create_activity(actor: Principal, project_id: str, new: NewActivity) -> ActivityInfo:
    with lock_project(actor, project_id, Grant.AUTHOR) as access:
        activity = Activity(project=access.project, template=new.template, round=0)
        if new.template:
            if new.steps or new.milestones:
                raise Invalid(_("Give either a template or steps, not both."), "template")
            template = find_template(new.template)
            plan = _from_template(access, template, new.title)
            activity.content_version = f"{new.template}@{template.version}"
            activity.round = access.project.activity_set.filter(template=new.template).count()
        else:
            plan = _from_steps(new)
            activity.content_version = f"{activity.id}@1"
        activity.plan = plan.model_dump(mode="json", exclude_defaults=True)
        outline = Outline(activity)
        check_outline(outline, flat=bool(new.steps))
        activity.save()
        return _info(access, outline)


@transaction.atomic
def start_project(actor: Principal, new: NewProject, template: str | None) -> ProjectInfo:
    project = directory.create_project(actor, new)
    if template:
        create_activity(actor, project.id, NewActivity(template=template))
    return project


@transaction.atomic
def assign_to_class(actor: Principal, class_id: str, assignment: Assignment) -> list[ActivityInfo]:
    """Add the template to each pupil's Project that does not have it yet."""
    pupils = directory.get_class(actor, class_id).projects
    find_template(assignment.template)
    return [assign(actor, pupil.id, assignment) for pupil in pupils]


def assign(actor: Principal, project_id: str, assignment: Assignment) -> ActivityInfo:
    """The Project's activity from this template, which is added if there is none."""
    with lock_project(actor, project_id, Grant.AUTHOR) as access:
        if existing := access.project.activity_set.filter(template=assignment.template).first():
            return _info(access, Outline(existing))
        return create_activity(actor, project_id, NewActivity(template=assignment.template))


def get_activity(actor: Principal, project_id: str, activity_id: str) -> ActivityInfo:
    return _info(open_project(actor, project_id), find_outline(project_id, activity_id))


def list_activities(actor: Principal, project_id: str) -> list[ActivityInfo]:
    access = open_project(actor, project_id)
    return [_info(access, outline) for outline in outlines_of(project_id)]


def outlines_of(project_id: str) -> list[Outline]:
    activities = Activity.objects.filter(project_id=project_id).order_by("created_at", "id")
    return [Outline(activity) for activity in activities]


def find_outline(project_id: str, activity_id: str) -> Outline:
    activity = Activity.objects.filter(project_id=project_id, id=activity_id).first()
    if activity is None:
        raise NotFound(_("This Project has no activity %s.") % activity_id, "activity")
    return Outline(activity)


def _from_steps(new: NewActivity) -> Plan:
    if not new.title:
        raise Invalid(_("Give a template, or a title with steps."), "title")
    if bool(new.steps) == bool(new.milestones):
        raise Invalid(_("Give either steps or milestones, with at least one step."), "steps")
    milestones = new.milestones or [Milestone(steps=new.steps)]
    return Plan(title=new.title, question=new.question, milestones=milestones)


def _from_template(access: Access, template: Template, title: str | None) -> Plan:
    """A goal that the Project already has is reused, so memory carries from unit to unit."""
    existing = {g.title.casefold(): g.id for g in goals.goals_of(access.project.id).values()}
    ids: dict[str, str] = {}
    for name, goal in template.goals.items():
        new = goal.model_copy(update={"prerequisites": [ids[p] for p in goal.prerequisites]})
        ids[name] = (
            existing.get(goal.title.casefold())
            or goals.create_goal(access.actor, access.project.id, new).id
        )
    plan = template.model_dump(include=set(Plan.model_fields))
    for milestone in plan["milestones"]:
        for step in milestone["steps"]:
            step["goals"] = [ids[name] for name in step["goals"]]
    return Plan.model_validate(plan | {"title": title or template.title})


def check_outline(outline: Outline, *, flat: bool) -> None:
    """Work out every question now, so that no learner ever meets a broken one."""
    count = sum(
        math.prod(map(len, (family.step.numbers | form.numbers).values()))
        for family in outline.families
        for form in family.forms
    )
    if count > MOST_QUESTIONS:
        raise Invalid(_("The steps have more than %d variants in all.") % MOST_QUESTIONS, "steps")
    known = goals.goals_of(outline.activity.project_id)
    for family in outline.families:
        index = [f.id for f in outline.families if f.milestone == family.milestone].index(family.id)
        where = f"steps[{index}]" if flat else f"milestones[{family.milestone}].steps[{index}]"
        with inside(where):
            if missing := set(family.step.goals) - known.keys():
                raise NotFound(_("This Project has no goal %s.") % min(missing), "goals")
            _check_questions(family)


def _check_questions(family: Family) -> None:
    if not family.step.answer and any(variant.answer for variant in family.step.variants):
        raise Invalid(_("A variant has an answer, so its step needs one too."), "answer")
    try:
        for item in family.all_items():
            family.question(item)
        for form in range(len(family.forms)):
            first = family.question(family.items(form)[0])
            if first.key and first.mark(str(first.key)).outcome is not Outcome.CORRECT:
                raise Invalid(
                    _("A learner who typed %r would not be marked right.") % str(first.key),
                    "answer",
                )
    except BadFormula as error:
        raise Invalid(str(error), _field_holding(error.formula, family.step)) from error


def _field_holding(formula: str, step: Step) -> str:
    fields = step.model_dump(include={"answer", "numbers", "wrong_answers", "hints", "variants"})
    written = (repr(formula), f"{{{formula}}}")  # as a value, or inside a text
    found = (name for name, value in fields.items() if any(w in str(value) for w in written))
    return next(found, "prompt")


def _info(access: Access, outline: Outline) -> ActivityInfo:
    return ActivityInfo(
        id=outline.activity.id,
        title=outline.plan.title,
        question=outline.plan.question,
        template=outline.activity.template,
        steps=[_step_info(outline, f, Grant.AUTHOR in access.grants) for f in outline.families],
    )


def _step_info(outline: Outline, family: Family, with_keys: bool) -> StepInfo:
    question = family.question(family.items(0)[0])
    answer = as_authored(question.key) if question.key and with_keys else None
    hints = sorted(question.hints.items()) if with_keys else []
    return StepInfo(
        id=family.id,
        title=family.step.title,
        milestone=outline.plan.milestones[family.milestone].title,
        prompt=question.prompt,
        goals=family.step.goals,
        setting=question.setting,
        choices=question.choices(family.id),
        answer=answer,
        hints=[Hint.model_construct(rung=rung, text=text) for rung, text in hints],
    )
