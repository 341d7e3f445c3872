"""Puts what is current ahead of what it replaced, whether or not its writer said so."""

from collections.abc import Iterable, Mapping, Sequence

from learnmem.text.notes import Statement, repeats, updates
from learnmem.vocabulary import Kind, Topic
from memory.records.models import Record
from memory.records.services.lookup import active
from memory.records.services.statements import statement_of
from memory.retrieval.services.hits import ParsedQuery

MOST_COMPARED = 40


def is_lasting_note(record: Record) -> bool:
    return record.kind == Kind.NOTE and record.topic != Topic.LOG


def last_replacements(records: Sequence[Record]) -> dict[str, str]:
    """Returns, by id, the lineage at the end of each record's chain of replacements."""
    if not (last := {record.id: record.replaced_by for record in records if record.replaced_by}):
        return {}
    ended = active(records[0].project_id).filter(ended_by__isnull=False)
    following = dict(ended.values_list("lineage", "ended_by"))
    for record, lineage in last.items():
        passed = set()
        while lineage not in passed:  # a record that was only given an end names itself
            passed.add(lineage)
            last[record] = lineage = following.get(lineage) or lineage
    return last


def current_first(
    ranked: Sequence[Record],
    question: ParsedQuery | None,
    others: Iterable[Record] = (),
    replacements: Mapping[str, str] | None = None,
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
            if each.lineage == (replacements or {}).get(record.id)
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
