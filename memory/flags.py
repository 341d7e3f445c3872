"""Flags that the tutor raises for a Project's adults. Each stays open until one has seen it."""

from collections.abc import Collection
from datetime import datetime

from django.db.models import Count, Max
from django.utils.translation import gettext as _

from learnmem.errors import NotFound
from learnmem.projects.access import lock_project, open_project, readable_projects
from learnmem.workspaces.principal import Grant, Principal
from memory.intake.drafting import author_of
from memory.records.flagged import FLAGS, open_flags_in, paused_until
from memory.records.lookup import active, record_info
from memory.records.models import Record
from memory.shapes import Chat, Flag, RecordInfo
from memory.vocabulary import Audience, Kind, Provenance, Signal
from memory.writing import writing


def open_flags(actor: Principal, projects: Collection[str] | None = None) -> list[Flag]:
    """In those of the Projects that the actor may read, oldest first."""
    sources = readable_projects(actor, projects)
    return [
        Flag(
            id=flag.id,
            project=flag.project_id,
            name=sources[flag.project_id].learner_name or sources[flag.project_id].title,
            signal=flag.signal,
            session=flag.session_id,
            message=flag.cites[0] if flag.cites else None,
            raised_at=flag.occurred_at,
        )
        for flag in open_flags_in(sources).order_by("occurred_at")
    ]


def project_flags(actor: Principal, project_id: str) -> list[Flag]:
    open_project(actor, project_id, Grant.READ)
    return open_flags(actor, [project_id])


def see_flag(actor: Principal, project_id: str, flag_id: str) -> RecordInfo:
    """It also ends a pause that the flag began. Doing it again changes nothing."""
    with lock_project(actor, project_id, Grant.READ, Grant.CORRECT) as access:
        flag = active(project_id).filter(id=flag_id, signal__in=FLAGS).first()
        if flag is None:
            raise NotFound(_("This Project has no flag %s.") % flag_id, "flag")
        seen = active(project_id).filter(signal=Signal.SEEN, mention__target=flag.lineage).first()
        if seen is None:
            channel, name = author_of(actor)
            seen = Record(kind=Kind.MESSAGE, signal=Signal.SEEN, audience=Audience.ADULTS)
            seen.provenance, seen.channel = Provenance.REPORTED, channel
            seen.author_id, seen.author_name = actor.person_id, name
            seen.cites, seen.about = [flag.id], [flag.lineage]
            with writing(access.project) as writer:
                writer.append(seen)
        return record_info(seen)


def chat_paused_until(actor: Principal, project_id: str) -> datetime | None:
    open_project(actor, project_id, any_of=(Grant.READ, Grant.LEARN))
    return paused_until(project_id)


def list_chats(actor: Principal, project_id: str) -> list[Chat]:
    """The sessions in which the learner wrote to the tutor, latest first."""
    open_project(actor, project_id, Grant.READ)
    said = active(project_id).filter(kind=Kind.MESSAGE, step__isnull=False, speaker="learner")
    sessions = said.exclude(session=None).values("session", "session__activity")
    return [
        Chat(activity=row.pop("session__activity"), **row)
        for row in map(
            dict,
            sessions.annotate(messages=Count("id"), last_at=Max("occurred_at")).order_by(
                "-last_at"
            ),
        )
    ]
