"""A learner disputes what is held about them, and an adult answers."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from learnmem import clock
from learnmem.errors import Forbidden, Invalid, NotFound
from learnmem.projects.access import Access, lock_project, open_project, visible_projects
from learnmem.projects.goals import find_goals
from learnmem.shapes import Input
from learnmem.workspaces.principal import Grant, Principal
from memory.intake.drafting import Drafter
from memory.intake.receipts import receipts_for
from memory.judgments.states import states_of
from memory.judgments.wording import LEVELS
from memory.records import keys
from memory.records.disputed import open_in
from memory.records.lookup import active
from memory.shapes import DisputeInfo, DisputeReply, NewDispute, Observation, Receipt
from memory.vocabulary import Audience, Channel, Kind, Provenance, Signal
from memory.writing import writing


def dispute(actor: Principal, project_id: str, new: NewDispute) -> Receipt:
    """It changes nothing by itself. It is a record of the learner's, citing the disputed one."""
    with lock_project(actor, project_id, Grant.LEARN) as access:
        if actor.is_signed_in_adult:
            raise Forbidden(_("Only the learner can dispute. You can correct it instead."))
        if bool(new.record) == bool(new.goal):
            raise Invalid(_("Name either a record or a goal."), "record")

        def observation() -> Observation:
            said: dict[str, Any] = {"key": new.key, "kind": Kind.SELF_REPORT, "text": new.text}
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

        return _write(access, new.key, new, observation, Signal.DISPUTE)


def answer_dispute(
    actor: Principal, project_id: str, dispute_id: str, reply: DisputeReply
) -> Receipt:
    with lock_project(actor, project_id, Grant.CORRECT) as access:

        def observation() -> Observation:
            raised = active(project_id).filter(id=dispute_id, signal=Signal.DISPUTE).first()
            if raised is None:
                raise NotFound(_("This Project has no dispute %s.") % dispute_id, "dispute")
            said: dict[str, Any] = {"key": reply.key, "text": reply.text, "question": raised.text}
            return Observation(kind=Kind.MESSAGE, cites=[dispute_id], **said)

        return _write(access, reply.key, reply, observation, Signal.REPLY, dispute_id)


def open_disputes(actor: Principal, project_id: str) -> list[DisputeInfo]:
    open_project(actor, project_id, Grant.READ)
    return open_in([project_id])


def all_open_disputes(actor: Principal) -> list[DisputeInfo]:
    return open_in([a.project.id for a in visible_projects(actor) if Grant.READ in a.grants])


def _write(
    access: Access,
    key: str,
    request: Input,
    observation: Callable[[], Observation],
    signal: Signal,
    about: str = "",
) -> Receipt:
    with writing(access.project) as writer:
        sealed = keys.seal(writer.ledger, access, key, request, signal + about)
        saved = record = keys.already_saved(writer.ledger, sealed)
        if record is None:
            record = writer.append(Drafter(access).draft(observation(), sealed))
            record.provenance, record.signal = Provenance.REPORTED, signal
            if signal is Signal.DISPUTE:
                record.channel, record.author_name = Channel.LEARNER, None
    return receipts_for(access, writer, [record], [] if saved else [record.id])[0]
