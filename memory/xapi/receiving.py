"""Saving statements as records, by the specification's rules for ids and voiding."""

import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cached_property
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from learnmem import clock
from learnmem.errors import Conflict, Forbidden, Invalid, TooLarge, inside
from learnmem.projects.access import Access, lock_project
from learnmem.workspaces.principal import Grant, Principal
from memory.correction import amend
from memory.intake.drafting import Drafter
from memory.records import keys
from memory.records.lookup import active
from memory.records.models import Record
from memory.shapes import Observation
from memory.shapes.records import MAX_BATCH
from memory.shapes.statements import Statement, XapiActivity
from memory.shapes.xapi import StatementSource
from memory.vocabulary import Assistance, Kind, Provenance, Signal, Status, most
from memory.writing import Writer, writing
from memory.xapi import translating
from memory.xapi.mapping import assumed, mapping_for, setup_of
from memory.xapi.models import Setup

MOST_PEOPLE = 50


def receive_statements(
    actor: Principal, project_id: str, given: Statement | Sequence[Statement]
) -> list[str]:
    """Saved whole or not at all. Returns their ids, in order."""
    is_batch = not isinstance(given, Statement)
    statements = [
        each if each.id else each.model_copy(update={"id": str(uuid.uuid4())})
        for each in ([given] if isinstance(given, Statement) else given)
    ]
    ids = [str(each.id) for each in statements]
    with inbox(actor, project_id) as box:
        if len(ids) > MAX_BATCH:
            raise TooLarge(_("A batch is past the limit of %d statements.") % MAX_BATCH)
        if len(set(ids)) < len(ids):
            raise Invalid(_("Two statements in this batch have the same id."), "id")
        _check_actors(statements, box.setup.actors)
        for index, statement in box.in_order(statements):
            with inside(f"[{index}]") if is_batch else nullcontext():
                box.take(statement)
    return ids


def identities_in(statement: Statement) -> set[str]:
    return {person.identity for person in statement.actor.people}


def is_own_export(statement: Statement, project_id: str) -> bool:
    return statement.actor.account is not None and statement.actor.account.name == project_id


def _check_actors(statements: Sequence[Statement], known: Sequence[str]) -> None:
    """A Project is one learner's. Whoever voids a statement need not be that learner."""
    told = [identities_in(each) for each in statements if not each.voids]
    learner = {each.casefold().removeprefix("mailto:").rstrip("/") for each in known}
    if learner and any(learner.isdisjoint(map(str.casefold, each)) for each in told):
        cause = _("This is not the learner whom the Project's xAPI set-up names.")
        raise Forbidden(cause, "actor")
    if told and not learner and not set.intersection(*told):
        cause = _("This batch is about several people. Send only this Project's learner's.")
        raise Invalid(cause, "actor")


@contextmanager
def inbox(actor: Principal, project_id: str) -> Iterator["Inbox"]:
    with lock_project(actor, project_id, Grant.OBSERVE) as access:
        with writing(access.project) as writer:
            box = Inbox(access, writer)
            yield box
        box.apply_voidings()
        box.count_people()


class Inbox:
    """A statement's id is its record's key. It belongs to the Project, whoever sends it."""

    def __init__(self, access: Access, writer: Writer) -> None:
        self.access, self._writer, self._drafter = access, writer, Drafter(access)
        self._zone = ZoneInfo(access.project.timezone)
        self._new: dict[str, Record] = {}
        self._people: set[str] = set()
        self.setup = setup_of(access.project.id)

    def in_order(self, statements: Sequence[Statement]) -> list[tuple[int, Statement]]:
        """By time, so that help is in hand before the answer that it led to."""

        def time_of(entry: tuple[int, Statement]) -> float:
            moment = entry[1].timestamp
            return (
                moment.replace(tzinfo=moment.tzinfo or self._zone).timestamp() if moment else 1e12
            )

        return sorted(enumerate(statements), key=time_of)

    def take(self, statement: Statement) -> Record | None:
        """None if it was already here, or was forgotten."""
        if is_own_export(statement, self.access.project.id):
            return None
        statement_id, ledger = str(statement.id), self._writer.ledger
        fingerprint = ledger.seal("content", "statement", translating.essence(statement))
        if earlier := self._record_of(statement_id):
            if earlier.fingerprint not in (None, fingerprint):
                raise Conflict(_("Another statement already has the id %s.") % statement_id, "id")
            return None
        record = self._draft(statement, keys.Sealed(self._key(statement_id), fingerprint))
        if statement.voids:
            record.signal, record.item = Signal.VOID, statement.voids
            target = self._record_of(statement.voids)
            if target and target.status != Status.FORGOTTEN and not self._may_void(record, target):
                cause = _("Only its sender may void a statement, or someone who may correct it.")
                raise Forbidden(cause, "object.id")
        elif statement.actor.object_type == "Agent":
            self._people.add(ledger.seal("actor", statement.actor.identity)[:16])
        self._new[statement_id] = self._writer.append(record)
        if record.kind == Kind.HELP:
            self._help.setdefault(record.item, []).append(record)
        return record

    def apply_voidings(self) -> None:
        """Also those that came before the statement that they void."""
        project, new_ids = self.access.project, {record.id for record in self._new.values()}
        voidings = active(project.id).filter(signal=Signal.VOID) if self._new else ()
        due = {
            target.lineage
            for voiding in voidings
            if (voiding.id in new_ids or voiding.item in self._new)
            and (target := self._record_of(voiding.item or ""))
            and target.signal != Signal.VOID
            and (voiding.id in new_ids or _outranks(voiding, target))
        }
        if due:
            with writing(project) as writer:
                for record in active(project.id).filter(lineage__in=due):
                    reason = _("Its statement was voided.")
                    amend(writer, self.access, record, reason, status=Status.REJECTED)

    def count_people(self) -> None:
        """So that an adult can be told when an app sends more than one learner's work."""
        if self._people:
            setup, _created = Setup.objects.get_or_create(project=self.access.project)
            if len(setup.people) < MOST_PEOPLE and not self._people <= set(setup.people):
                setup.people = sorted(self._people.union(setup.people))
                setup.save()

    def _may_void(self, voiding: Record, target: Record) -> bool:
        access = self.access
        is_trusted = target.provenance != Provenance.OBSERVED or access.actor.is_signed_in_adult
        may_correct = Grant.CORRECT in access.grants and (
            is_trusted or Grant.ATTEST in access.grants
        )
        return target.signal == Signal.VOID or may_correct or _outranks(voiding, target)

    def _key(self, statement_id: str) -> str:
        return self._writer.ledger.seal("statement", statement_id)

    def _record_of(self, statement_id: str) -> Record | None:
        return self._new.get(statement_id) or keys.saved_under.first(
            self.access.project.id, [self._key(statement_id)]
        )

    def _draft(self, statement: Statement, sealed: keys.Sealed) -> Record:
        fields, activities = translating.fields_of(statement), translating.activities_of(statement)
        mapping = mapping_for(activities, self.setup.mappings)
        source = StatementSource(
            id=statement.id, activities=activities, goals=mapping.goals if mapping else []
        )
        moment = statement.timestamp
        if moment:  # the specification forbids refusing a statement for a clock that runs fast
            moment = min(moment.replace(tzinfo=moment.tzinfo or self._zone), clock.now())
        fields |= {"occurred_at": self._drafter.in_utc(moment), "goals": source.goals}
        if fields["kind"] is Kind.ATTEMPT:
            known = [*filter(None, [fields["assistance"]]), *self._help_before(statement, fields)]
            fields["assistance"] = most(*known) if known else assumed(mapping)
            source = source.model_copy(update={"assistance": None if known else assumed(mapping)})
        record = self._drafter.draft(Observation(key=source.id, **fields), sealed)
        record.xapi = source.model_dump()
        if self.access.actor.is_signed_in_adult and (app := translating.app_of(statement)):
            record.author_name = f"{record.author_name}, from {app}"[:200]
        return record

    def _help_before(self, statement: Statement, fields: dict[str, object]) -> list[Assistance]:
        """On the question, or on the problem that it is a part of."""
        parents: list[XapiActivity] = statement.context.context_activities.parent
        items = [fields["item"], *(translating.item_of(parent.id) for parent in parents)]
        until = fields["occurred_at"]
        return [
            Assistance(given.assistance or Assistance.UNKNOWN)
            for item in items
            for given in self._help.get(item, [])
            if not until or given.occurred_at <= until  # type: ignore[operator]
        ]

    @cached_property
    def _help(self) -> dict[object, list[Record]]:
        """By item. What was only reported cannot take credit from what a trusted app saw."""
        given = active(self.access.project.id).filter(kind=Kind.HELP, xapi__isnull=False)
        if Grant.ATTEST in self.access.grants:
            given = given.filter(provenance=Provenance.OBSERVED)
        by_item: dict[object, list[Record]] = {}
        for record in given.only("item", "assistance", "occurred_at"):
            by_item.setdefault(record.item, []).append(record)
        return by_item


def _outranks(voiding: Record, target: Record) -> bool:
    """The same sender, and no less trusted."""
    is_trusted = (
        voiding.provenance == Provenance.OBSERVED or target.provenance != Provenance.OBSERVED
    )
    senders = {(each.author_id, each.channel, each.author_name) for each in (voiding, target)}
    return is_trusted and len(senders) == 1
