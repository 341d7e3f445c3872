"""Puts what is current ahead of what it replaced, whether or not its writer said so."""

from collections.abc import Iterable, Sequence

from learnmem.text.notes import Statement, repeats, updates
from learnmem.vocabulary import Kind, Topic
from memory.records.models import Record
from memory.records.services.statements import statement_of
from memory.retrieval.services.hits import ParsedQuery

MOST_COMPARED = 40


def is_lasting_note(record: Record) -> bool:
    return record.kind == Kind.NOTE and record.topic != Topic.LOG


def current_first(
    ranked: Sequence[Record], question: ParsedQuery | None, others: Iterable[Record] = ()
) -> list[Record]:
    """Moves each note behind the later ones on its matter, and what has ended to the end.

    One of `others` is brought in if it is the last word on a matter.
    """
    listed = {record.id for record in ranked}
    notes = [record for record in ranked if is_lasting_note(record)][:MOST_COMPARED]
    pool = {record.id: record for record in (*notes, *others) if not record.has_ended}
    latest_first = sorted(pool.values(), key=_time, reverse=True)
    said = {r.id: statement_of(r) for r in (*notes, *latest_first) if is_lasting_note(r)}
    ordered: dict[str, Record] = {}
    for record in ranked:
        later = [
            each
            for each in latest_first
            if each.lineage == record.replaced_by
            or (
                record.id in said
                and each.id in said
                and _time(each) > _time(record)
                and _takes_over(said[each.id], said[record.id], question)
            )
        ]
        for each in (*later[:1], *(each for each in later if each.id in listed), record):
            ordered.setdefault(each.id, each)
    return sorted(ordered.values(), key=lambda record: record.has_ended)


def _time(record: Record) -> tuple[object, int]:
    return record.occurred_at, record.first_seq


def _takes_over(later: Statement, earlier: Statement, question: ParsedQuery | None) -> bool:
    """A note that is merely alike takes over only if it holds the same words of the query."""
    if question is None:
        return updates(later, earlier) or repeats(later, earlier)
    if question.days:  # it asks how things were then
        return False
    return updates(later, earlier) or (
        repeats(later, earlier)
        and set() < earlier.terms.intersection(question.terms) <= later.terms
    )
