"""Reads a Project's activities, their files and their teams."""

from collections import defaultdict

from django.utils.translation import gettext as _

from learnmem.errors import NotFound
from learnmem.files import store
from learnmem.files.media import Media
from learnmem.projects.services.access import Access, open_project, visible_projects
from learnmem.workspaces.principal import Grant, Principal
from teaching.activities.answer_keys import as_authored
from teaching.activities.models import Activity, Handout
from teaching.activities.outlines import Family, Outline
from teaching.activities.schemas import ActivityInfo, MilestoneInfo, StepInfo, TeamInfo
from teaching.activities.services.versions import find_outline, outlines_of
from teaching.library.schemas.plans import Hint
from teaching.library.services import newest_for


def get_activity(actor: Principal, project_id: str, activity_id: str) -> ActivityInfo:
    return _info(open_project(actor, project_id), find_outline(project_id, activity_id))


def list_activities(actor: Principal, project_id: str) -> list[ActivityInfo]:
    access = open_project(actor, project_id)
    return [_info(access, outline) for outline in outlines_of(project_id)]


def activity_file(actor: Principal, project_id: str, activity_id: str, file_id: str) -> Media:
    open_project(actor, project_id)
    handouts = Handout.objects.filter(activity__project=project_id, activity=activity_id)
    if (handout := handouts.filter(blob=file_id).first()) is None:
        raise NotFound(_("This activity has no such file."), "file")
    return store.read(file_id, handout.name)


def list_teams(actor: Principal) -> list[TeamInfo]:
    """Lists the teams, each with only the members whose Projects the actor manages."""
    managed = [a.project.id for a in visible_projects(actor) if Grant.MANAGE in a.grants]
    members = defaultdict(list)
    for each in (
        Activity.objects.filter(project__in=managed).exclude(team=None).order_by("team", "id")
    ):
        members[each.team, each.template].append(each.project_id)
    return [
        TeamInfo(id=team, template=template, projects=projects)
        for (team, template), projects in members.items()
    ]


def outline_info(outline: Outline, *, with_keys: bool, has_newer: bool = False) -> ActivityInfo:
    return ActivityInfo(
        id=outline.id,
        title=outline.plan.title,
        kind=outline.plan.kind,
        question=outline.plan.question,
        template=outline.template,
        version=outline.version,
        content_version=outline.content_version,
        has_newer_version=has_newer,
        team=outline.team,
        milestones=[
            MilestoneInfo(**dict(part) | ({} if with_keys else {"adult_notes": ""}))
            for part in outline.plan.milestones
        ],
        steps=[_step_info(family, with_keys) for family in outline.families],
    )


def _info(access: Access, outline: Outline) -> ActivityInfo:
    newest = newest_for(Activity(id=outline.id, project=access.project, template=outline.template))
    in_use = outline.content_version.partition("+")[0]
    # A copy that came by import may name a draft that is not here, and is then left as it is.
    follows = newest and (newest.id != outline.template or in_use.startswith(f"{newest.id}@"))
    has_newer = bool(newest and follows and newest.content_version != in_use)
    return outline_info(outline, with_keys=Grant.AUTHOR in access.grants, has_newer=has_newer)


def _step_info(family: Family, with_keys: bool) -> StepInfo:
    question, step = family.first, family.step
    answer = as_authored(question.key) if question.key and with_keys else None
    hints = sorted(question.hints.items()) if with_keys else []
    return StepInfo(
        id=family.id,
        title=step.title,
        milestone=family.outline.plan.milestones[family.milestone].title,
        milestone_number=family.milestone,
        prompt=question.prompt,
        goals=step.all_goals,
        setting=question.setting,
        choices=question.choices(family.id),
        answer=answer,
        hints=[Hint.model_construct(rung=rung, text=text) for rung, text in hints],
        role=step.role,
        expects=step.expected,
        rubric=step.rubric,
    )
