"""Goals and standards. Naming a standard makes no duty to cover the rest of its framework."""

from collections.abc import Iterator

from django.utils.text import Truncator

from learnmem.curriculum.codes import code_key
from learnmem.curriculum.markup import as_text
from learnmem.curriculum.models import Standard
from learnmem.curriculum.schemas import StandardInfo
from learnmem.curriculum.services.frameworks import find_edition
from learnmem.curriculum.services.standards import find_standards, standards_named
from learnmem.projects.schemas import FromStandard, GoalInfo, NamedStandard, NewGoal, TouchedGoal
from learnmem.projects.services import goals
from learnmem.projects.services.access import lock_project, visible_projects
from learnmem.workspaces.principal import Grant, Principal


def goal_from_standard(actor: Principal, project_id: str, new: FromStandard) -> GoalInfo:
    """Each chosen prerequisite becomes a goal too, unless the Project has one for it already."""
    with lock_project(actor, project_id, Grant.AUTHOR):
        [standard] = find_standards(actor, [new.standard], "standard")
        earlier = find_standards(actor, new.prerequisites, "prerequisites")

        def goal_for(each: StandardInfo, title: str | None = None, **fields: object) -> GoalInfo:
            existing = [
                g for g in goals.goals_of(project_id).values() if _names(g, each.id, each.code)
            ]
            same = [goal for goal in existing if title in (None, goal.title)]
            wanted = {"title": title or suggested_title(each), "standards": [each.id], **fields}
            return (
                same[0]
                if same
                else goals.create_goal(actor, project_id, NewGoal.model_validate(wanted))
            )

        before = [goal_for(each).id for each in earlier if each.id != standard.id]
        title = new.title or suggested_title(standard)
        return goal_for(standard, title, kind=new.kind, prerequisites=before)


def suggested_title(standard: StandardInfo) -> str:
    first_sentence = as_text(standard.statement).partition(". ")[0].removesuffix(".")
    return Truncator(first_sentence or standard.code or "?").chars(150)


def standards_of(actor: Principal, project_id: str, goal_id: str) -> list[NamedStandard]:
    """A goal that names a code alone attaches to the official text as soon as that is imported."""
    goal = goals.get_goal(actor, project_id, goal_id)
    surviving = Standard.objects.filter(stable_id__in=goal.standards).values_list(
        "stable_id", flat=True
    )
    linked = find_standards(actor, sorted(set(surviving)), "standards")
    covered = {code_key(each.code or "") for each in linked}
    named = standards_named(actor, (c for c in goal.standard_codes if code_key(c) not in covered))
    return [
        *(NamedStandard(code=each.code, standard=each) for each in linked),
        *(NamedStandard(code=code, standard=each) for code, each in named.items()),
    ]


def touched_goals(actor: Principal, framework_id: str) -> list[TouchedGoal]:
    """The goals, in Projects that the actor authors, whose standard the latest version changed."""
    actor.require_adult()
    edition = find_edition(actor, framework_id)
    affected = {*edition.changed, *edition.removed}
    earlier = Standard.objects.filter(
        edition__framework=framework_id, edition__number=edition.number - 1
    )
    was = [old for old in earlier.order_by("id") if old.stable_id in affected] if affected else []
    now = dict(edition.standards.values_list("stable_id", "statement")) if was else {}

    def touched() -> Iterator[TouchedGoal]:
        for access in (a for a in visible_projects(actor) if Grant.AUTHOR in a.grants):
            for goal in goals.goals_of(access.project.id).values():
                for old in (old for old in was if _names(goal, old.stable_id, old.code)):
                    yield TouchedGoal(
                        project=access.project.id,
                        project_title=access.project.full_title,
                        goal=goal.id,
                        title=goal.title,
                        code=old.code or None,
                        was=old.statement,
                        now=now.get(old.stable_id),
                    )

    return list(touched()) if was else []


def _names(goal: GoalInfo, standard_id: str, code: str | None) -> bool:
    by_code = bool(code) and code_key(code or "") in map(code_key, goal.standard_codes)
    return standard_id in goal.standards or by_code
