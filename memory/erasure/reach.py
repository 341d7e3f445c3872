"""What has to go along with a selection of records."""

import re
from collections.abc import Collection

from django.db.models import Q, QuerySet

from memory.consolidation.vetoes import subject_of
from memory.records.models import Record
from memory.vocabulary import DERIVED_KINDS, EVIDENCE_KINDS, WORK_KINDS, Kind, Status, Theme

SHORTEST_QUOTE = 24
"""A shorter text, such as "12 km", turns up in other records without being quoted."""

# A learner's later work is evidence in its own right, even where it cites the earlier.
_STANDS_ALONE = Q(kind__in=(*WORK_KINDS, Kind.HELP), contests=None)
_NOTHING_BY_ITSELF = Q(kind__in=(*DERIVED_KINDS, Kind.EVALUATION)) | ~Q(contests=None)


def reach_of(
    project_id: str, selected: Collection[Record], *, expiring: bool = False
) -> list[Record]:
    """Every version of the selection, and of all that was derived from it or quotes it.

    When records merely expire, what people later said about them is left to expire in its turn.
    """
    surviving = Record.objects.filter(project_id=project_id).exclude(status=Status.FORGOTTEN)
    going: dict[str, Record] = {}
    lineages = {record.lineage for record in selected}
    while lineages:
        found = [r for batch in batches(lineages) for r in surviving.filter(lineage__in=batch)]
        going |= {record.id: record for record in found}
        if expiring:
            lineages = _derived(surviving.filter(_NOTHING_BY_ITSELF), found)
        else:
            lineages = _derived(surviving.exclude(_STANDS_ALONE), found)
            lineages |= _quoting(surviving, found) | _keeping_files(surviving, found)
        lineages -= {record.lineage for record in going.values()}
    return sorted(going.values(), key=lambda record: record.seq)


def batches(ids: Collection[str]) -> list[list[str]]:
    """A statement takes only so many parameters."""
    listed = list(ids)
    return [listed[start : start + 5000] for start in range(0, len(listed), 5000)]


def _derived(followers: QuerySet[Record], records: Collection[Record]) -> set[str]:
    # A goal's summary draws on all of its evidence, though it cites only the latest.
    subjects = {
        subject_of(Theme.GOAL, g) for r in records if r.kind in EVIDENCE_KINDS for g in r.goals
    }
    links = [Q(mention__target__in=batch) for batch in batches({r.lineage for r in records})]
    return {
        lineage
        for link in [*links, *(Q(subject__in=batch) for batch in batches(subjects))]
        for lineage in followers.filter(link).values_list("lineage", flat=True)
    }


def _keeping_files(surviving: QuerySet[Record], records: Collection[Record]) -> set[str]:
    """A revision that kept a draft's file quotes it."""
    return {
        lineage
        for record in records
        if record.files
        for lineage in surviving.filter(
            attachment__blob__in=[file["id"] for file in record.files],
            first_seq__gt=record.first_seq,
        ).values_list("lineage", flat=True)
    }


def _quoting(surviving: QuerySet[Record], records: Collection[Record]) -> set[str]:
    """Later records that hold one of these word for word, such as an agent's recap."""
    # An activity's hints are its author's words, which recur whenever the hint is given.
    worded = [
        r for r in records if r.text and r.text.strip() and not (r.step and r.kind == Kind.HELP)
    ]
    if not worded:
        return set()
    by_lineage = {r.lineage: (r.text or "").strip() for r in worded}
    long = {
        text: r.seq for r in worded[::-1] if len(text := (r.text or "").strip()) >= SHORTEST_QUOTE
    }
    by_people = Q(subject=None) | ~Q(corrected_by=None)
    later = surviving.filter(by_people, seq__gt=min(record.seq for record in worded))
    fields = ("lineage", "seq", "about", "text", "question", "reason")
    quoting = set()
    for lineage, seq, about, *texts in later.values_list(*fields).iterator():
        quotable = [text for text, quoted_seq in long.items() if quoted_seq < seq]
        quotable += [by_lineage[cited] for cited in about if cited in by_lineage]
        if any(_quotes(text, quoted) for text in texts if text for quoted in quotable):
            quoting.add(lineage)
    return quoting


def _quotes(text: str, quoted: str) -> bool:
    """The same words and no others are a second, separate record of the same thing."""
    if quoted not in text or text.strip() == quoted:
        return False
    return bool(re.search(rf"(?<![0-9A-Za-z]){re.escape(quoted)}(?![0-9A-Za-z])", text))
