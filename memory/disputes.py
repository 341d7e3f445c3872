"""A learner disputes what is held about them, and an adult answers."""

from collections.abc import Callable, Collection

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from learnmem.errors import Forbidden, Invalid, NotFound
from learnmem.projects.access import Access, lock_project, open_project, visible_projects
from learnmem.projects.goals import find_goal
from learnmem.shapes import Input
from learnmem.workspaces.principal import Grant, Principal
from memory.intake.drafting import Drafter
from memory.intake.receipts import receipts_for
from memory.records import keys
from memory.records.lookup import active, record_info
from memory.records.models import Mention, Record
from memory.shapes import DisputeInfo, DisputeReply, NewDispute, Observation, Receipt
from memory.vocabulary import Audience, Channel, Kind, Provenance, Signal, Status
from memory.writing import writing


def dispute(actor: Principal, project_id: str, new: NewDispute) -> Receipt:
    """It changes nothing by itself. It is a record of the learner's, citing the disputed one."""
    with lock_project(actor, project_id, Grant.LEARN) as access:
        if actor.is_signed_in_adult:
            raise Forbidden(_("Only the learner can dispute. You can correct it instead."))
        if bool(new.record) == bool(new.goal):
            raise Invalid(_("Name either a record or a goal."), "record")

        def observation() -> Observation:
            seen = active(project_id, Audience.EVERYONE)
            if new.record and not seen.filter(id=new.record).exists():
                raise NotFound(_("This Project has no record %s.") % new.record, "record")
            goals = [find_goal(project_id, new.goal).id] if new.goal else []
            cites = [new.record] if new.record else []
            return Observation(
                key=new.key, kind=Kind.SELF_REPORT, text=new.text, goals=goals, cites=cites
            )

        return _write(access, new.key, new, observation, Signal.DISPUTE)


def answer_dispute(
    actor: Principal, project_id: str, dispute_id: str, reply: DisputeReply
) -> Receipt:
    with lock_project(actor, project_id, Grant.CORRECT) as access:

        def observation() -> Observation:
            if not active(project_id).filter(id=dispute_id, signal=Signal.DISPUTE).exists():
                raise NotFound(_("This Project has no dispute %s.") % dispute_id, "dispute")
            return Observation(
                key=reply.key, kind=Kind.MESSAGE, text=reply.text, cites=[dispute_id]
            )

        return _write(access, reply.key, reply, observation, Signal.REPLY, dispute_id)


def open_disputes(actor: Principal, project_id: str) -> list[DisputeInfo]:
    open_project(actor, project_id, Grant.READ)
    return _open([project_id])


def all_open_disputes(actor: Principal) -> list[DisputeInfo]:
    return _open([a.project.id for a in visible_projects(actor) if Grant.READ in a.grants])


def _open(projects: Collection[str]) -> list[DisputeInfo]:
    """Open until it gets a reply, or what it names is corrected, rejected or deleted."""
    current = Record.objects.filter(project__in=projects, status=Status.ACTIVE)
    replies = Mention.objects.filter(target=OuterRef("lineage"), record__signal=Signal.REPLY)
    raised = current.filter(~Exists(replies), kind=Kind.SELF_REPORT, signal=Signal.DISPUTE)
    disputes = list(raised.order_by("occurred_at"))
    versions = Record.objects.filter(lineage__in=[target for d in disputes for target in d.about])
    latest = {record.lineage: record for record in versions.order_by("seq")}
    changed = {r.lineage: r.seq for r in versions.filter(~Q(reason=None)).order_by("seq")}
    return [
        DisputeInfo(
            project=each.project_id,
            dispute=record_info(each),
            about=record_info(latest[each.about[0]]) if each.about else None,
        )
        for each in disputes
        if all(changed.get(target, 0) < each.first_seq for target in each.about)
    ]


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
