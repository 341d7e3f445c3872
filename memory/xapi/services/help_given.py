"""Applying the help in statements to the answers that it led to, whichever arrives first."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from functools import cached_property

from django.utils.translation import gettext as _

from learnmem import clock
from learnmem.projects.services.access import Access
from learnmem.vocabulary import Assistance, Kind, Provenance, most_help
from learnmem.workspaces.principal import Grant
from memory.corrections.services import amend
from memory.intake.services.writer import writer_for
from memory.records.models import Record
from memory.records.services.lookup import active
from memory.xapi.schemas.setup import StatementSource


class HelpGiven:
    """A Project's help from statements. Reported help never counts against an observed answer."""

    def __init__(self, access: Access) -> None:
        self._access, self._is_trusted = access, Grant.ATTEST in access.grants
        self._from_statements = active(access.project.id).filter(xapi__isnull=False, contests=None)
        self._new: list[Record] = []

    @cached_property
    def _by_item(self) -> dict[str | None, list[tuple[datetime, str]]]:
        given = self._from_statements.filter(kind=Kind.HELP)
        if self._is_trusted:
            given = given.filter(provenance=Provenance.OBSERVED)
        by_item: dict[str | None, list[tuple[datetime, str]]] = defaultdict(list)
        for item, moment, assistance in given.values_list("item", "occurred_at", "assistance"):
            by_item[item].append((moment or clock.now(), assistance or ""))
        return by_item

    def add(self, record: Record) -> None:
        self._new.append(record)
        moment = record.occurred_at or clock.now()
        self._by_item[record.item].append((moment, record.assistance or ""))

    def before(self, until: datetime | None, items: Iterable[str | None]) -> list[Assistance]:
        return [
            Assistance(assistance)
            for item in items
            for moment, assistance in self._by_item[item]
            if not until or moment <= until
        ]

    def correct_earlier_arrivals(self, new_ids: Collection[str]) -> None:
        """Corrects the saved answers that newly arrived help came before."""
        if not self._new:
            return
        since = min(record.occurred_at or clock.now() for record in self._new)
        answers = self._from_statements.filter(kind=Kind.ATTEMPT, occurred_at__gte=since)
        if not self._is_trusted:
            answers = answers.exclude(provenance=Provenance.OBSERVED)
        helped, due = {record.item for record in self._new}, []
        for answer in answers.order_by("seq"):
            source = StatementSource.model_validate(answer.xapi)
            given = self.before(answer.occurred_at, helped & {answer.item, *source.part_of})
            had = Assistance(answer.assistance or Assistance.UNKNOWN)
            if answer.id not in new_ids and (assistance := most_help(had, *given)) is not had:
                due.append((answer, assistance, source.model_dump() | {"assistance": None}))
        if due:
            reason = _("The app told later of help that came before it.")
            with writer_for(self._access.project) as writer:
                for answer, assistance, xapi in due:
                    amend(writer, self._access, answer, reason, assistance=assistance, xapi=xapi)
