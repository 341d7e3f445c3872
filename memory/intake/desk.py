"""Where the platform's own activities record what they see. No route reaches this directly."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from django.db.models import Q
from django.utils.translation import gettext as _

from learnmem.errors import Conflict, Forbidden
from learnmem.jobs.queue import enqueue
from learnmem.projects.access import Access, lock_project
from learnmem.shapes import Input, JsonObject
from learnmem.workspaces.principal import Grant, Principal
from memory.intake.drafting import Drafter
from memory.judgments.books import book_of
from memory.judgments.evidence import event_of, kinds_of
from memory.records import keys
from memory.records.lookup import (
    IN_AN_ACTIVITY,
    active,
    find_session,
    ledger_of,
    record_info,
)
from memory.records.models import Record, Session
from memory.rules.book import ANY_GOAL, Reader
from memory.rules.events import Verdict
from memory.shapes import Observation, RecordInfo
from memory.vocabulary import Assistance, Audience, Channel, Kind, Provenance, Signal, most
from memory.writing import CONSOLIDATE, writing


class Desk:
    """One session, with its Project locked. All that it returns is fit for the learner's eyes."""

    def __init__(self, access: Access, session: Session) -> None:
        self.access = access
        self._session = session
        self.session_id = session.id
        self.activity = session.activity
        self.is_open = session.closed_at is None

    @property
    def agenda(self) -> list[JsonObject]:
        return list(self._session.agenda)

    def save_agenda(self, agenda: list[JsonObject]) -> None:
        """Ids only: unlike a work state, it is left alone when records are forgotten."""
        self._session.agenda = agenda
        self._session.save(update_fields=["agenda"])

    def save_work_state(self, work_state: JsonObject) -> None:
        self._session.work_state = work_state
        self._session.save(update_fields=["work_state"])

    def history(self, activity: str) -> list[RecordInfo]:
        """What was done in the activity, in any session, and in this session."""
        records = active(self.access.project.id).filter(
            Q(activity=activity) | Q(session=self._session), IN_AN_ACTIVITY
        )
        return [record_info(r, Audience.EVERYONE) for r in records.order_by("first_seq")]

    def end_activity(self) -> None:
        """The activity is finished, so its goals need not wait for the session to close."""
        enqueue(CONSOLIDATE, self.access.project.id)

    def recall(self, key: str, request: Input, action: str) -> RecordInfo | None:
        """The record that this very request has already made, if it is a retry."""
        ledger = ledger_of(self.access.project)
        record = keys.already_saved(ledger, keys.seal(ledger, self.access, key, request, action))
        return record_info(record) if record else None

    def require_open(self) -> None:
        if not self.is_open:
            raise Conflict(_("This session is closed. Open a new one to go on."), "session")

    def record(
        self,
        seen: Observation,
        request: Input,
        action: str,
        *,
        activity: str,
        step: str,
        signal: Signal | None = None,
    ) -> RecordInfo:
        """Save it as observed. An attempt is stamped, for good, with the help that preceded it."""
        self.require_open()
        drafter = Drafter(self.access)
        with writing(self.access.project) as writer:
            sealed = keys.seal(writer.ledger, self.access, seen.key, request, action)
            record = drafter.draft(seen, sealed)
            record.provenance, record.channel = Provenance.OBSERVED, Channel.ACTIVITY
            record.author_name = None
            record.session, record.activity, record.step = self._session, activity, step
            record.signal = signal
            writer.append(record)
            if seen.kind is Kind.ATTEMPT:
                record.assistance = self._assistance(record, drafter)
        return record_info(record)

    def _assistance(self, record: Record, drafter: Drafter) -> Assistance:
        event = replace(event_of(record, drafter.goals), assistance=Assistance.NONE)
        book = book_of(record.project_id, Audience.ADULTS, event.goals, [event.item])
        reader = Reader(book, kinds_of(drafter.goals))
        verdicts = [Verdict(goal, event.outcome, "") for goal in event.goals or [ANY_GOAL]]
        return most(*(reader.as_try(event, verdict).assistance for verdict in verdicts))


@contextmanager
def desk(actor: Principal, project_id: str, session_id: str) -> Iterator[Desk]:
    with lock_project(actor, project_id, Grant.LEARN) as access:
        if actor.is_signed_in_adult:
            raise Forbidden(
                _("Only the learner's own work is recorded. Hand the device over, or preview it.")
            )
        yield Desk(access, find_session(project_id, session_id))
