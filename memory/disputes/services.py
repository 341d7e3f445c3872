"""A learner disputes what is held about them, and an adult answers."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from learnmem import clock
from learnmem.errors import Forbidden, Invalid, NotFound
from learnmem.projects.services.access import Access, lock_project, open_project, readable_projects
from learnmem.projects.services.goals import find_goals
from learnmem.schemas import Input
from learnmem.vocabulary import WORRYING, Audience, Channel, Kind, Provenance, RecordTag
from learnmem.workspaces.principal import Grant, Principal
from memory.disputes.schemas import Disputed, DisputeReply, NewDispute
from memory.intake.schemas import Receipt
from memory.intake.services.drafter import Drafter
from memory.intake.services.receipts import receipts_for
from memory.intake.services.writer import writer_for
from memory.judgments.sentences import LEVELS
from memory.judgments.services.states import states_of
from memory.records.schemas import DisputeInfo, Observation
from memory.records.services import keys
from memory.records.services.lookup import active
from memory.records.services.pending import open_disputes_in
from memory.safety.screen import Worry
from memory.safety.services.concerns import (
    WorryingWords,
    concern_if_refused,
    raise_concern,
    worry_in,
)


def dispute(actor: Principal, project_id: str, new: NewDispute) -> Disputed:
    """It changes nothing by itself. It is a record of the learner's, citing the disputed one."""
    if actor.is_signed_in_adult:
        open_project(actor, project_id, Grant.LEARN)
        raise Forbidden(_("Only the learner can dispute. You can correct it instead."))
    if (worry := worry_in(actor, project_id, new.text)) is None:
        return Disputed(**dict(_dispute(actor, project_id, new)))
    kept = _("That’s not right.") if worry.is_private else new.text
    told = WorryingWords(new.key, new.text)
    with concern_if_refused(actor, project_id, worry, told):
        receipt = _dispute(actor, project_id, new.model_copy(update={"text": kept}), worry)
    heard = raise_concern(actor, project_id, worry, replace(told, record=receipt.id))
    return Disputed(concern=True, care=heard.care, **dict(receipt))


def _dispute(
    actor: Principal, project_id: str, new: NewDispute, worry: Worry | None = None
) -> Receipt:
    with lock_project(actor, project_id, Grant.LEARN) as access:
        if bool(new.record) == bool(new.goal):
            raise Invalid(_("Name either a record or a goal."), "record")

        def observation() -> Observation:
            said: dict[str, Any] = {"key": new.key, "kind": Kind.SELF_REPORT, "text": new.text}
            said["move"] = WORRYING if worry and not worry.is_private else None
            if new.goal:
                goals = find_goals(project_id, [new.goal], "goal")
                [state] = states_of(project_id, goals, Audience.EVERYONE, clock.now())
                return Observation(
                    goals=[new.goal], question=f"{state.title}: {LEVELS[state.level]}", **said
                )
            record = active(project_id, Audience.EVERYONE).filter(id=new.record or "").first()
            if record is None:
                raise NotFound(_("This Project has no record %s.") % new.record, "record")
            return Observation(cites=[record.id], **said)

        return _write(access, new.key, new, observation, RecordTag.DISPUTE)


def answer_dispute(
    actor: Principal, project_id: str, dispute_id: str, reply: DisputeReply
) -> Receipt:
    with lock_project(actor, project_id, Grant.CORRECT) as access:

        def observation() -> Observation:
            raised = active(project_id).filter(id=dispute_id, signal=RecordTag.DISPUTE).first()
            if raised is None:
                raise NotFound(_("This Project has no dispute %s.") % dispute_id, "dispute")
            said: dict[str, Any] = {"key": reply.key, "text": reply.text, "question": raised.text}
            return Observation(kind=Kind.MESSAGE, cites=[dispute_id], **said)

        return _write(access, reply.key, reply, observation, RecordTag.REPLY, dispute_id)


def open_disputes(actor: Principal, project_id: str) -> list[DisputeInfo]:
    open_project(actor, project_id, Grant.READ)
    return all_open_disputes(actor, [project_id])


def all_open_disputes(actor: Principal, projects: list[str] | None = None) -> list[DisputeInfo]:
    sources = readable_projects(actor, projects)
    return open_disputes_in(sources.keys() - sources.as_onlooker)


def _write(
    access: Access,
    key: str,
    request: Input,
    observation: Callable[[], Observation],
    signal: RecordTag,
    about: str = "",
) -> Receipt:
    with writer_for(access.project) as writer:
        sealed = keys.seal(writer.ledger, access, key, request, signal + about)
        saved = record = keys.already_saved(writer.ledger, sealed)
        if record is None:
            record = writer.append(Drafter(access).draft(observation(), sealed))
            record.provenance, record.signal = Provenance.REPORTED, signal
            if signal is RecordTag.DISPUTE:
                record.channel, record.author_name = Channel.LEARNER, None
    return receipts_for(access, writer, [record], [] if saved else [record.id])[0]
