"""What has to go along with a selection of records."""

import re
from collections.abc import Collection

from django.db.models import Q, QuerySet

from memory.consolidation.summaries import session_subject
from memory.records.models import Record
from memory.vocabulary import WORK_KINDS, Kind, Status

SHORTEST_QUOTE = 24
"""A shorter text, such as "12 km", turns up in other records without being quoted."""

# A learner's later work is evidence in its own right, even where it cites the earlier.
_STANDS_ALONE = Q(kind__in=(*WORK_KINDS, Kind.HELP), contests=None)


def reach_of(project_id: str, selected: Collection[Record]) -> list[Record]:
    """Every version of the selection, and of all that was derived from it or quotes it."""
    surviving = Record.objects.filter(project_id=project_id).exclude(status=Status.FORGOTTEN)
    followers = surviving.exclude(_STANDS_ALONE)
    going: dict[str, Record] = {}
    lineages = {record.lineage for record in selected}
    while lineages:
        found = [r for batch in batches(lineages) for r in surviving.filter(lineage__in=batch)]
        going |= {record.id: record for record in found}
        lineages = _derived(followers, found) | _quoting(followers, found)
        lineages -= {record.lineage for record in going.values()}
    return sorted(going.values(), key=lambda record: record.seq)


def batches(ids: Collection[str]) -> list[list[str]]:
    """A statement takes only so many parameters."""
    listed = list(ids)
    return [listed[start : start + 5000] for start in range(0, len(listed), 5000)]


def _derived(followers: QuerySet[Record], records: Collection[Record]) -> set[str]:
    # A summary draws on all the records of its subject, though it cites only the latest.
    sources = [record for record in records if not record.subject]
    subjects = {session_subject(record.session_id) for record in sources if record.session_id}
    links = [Q(mention__target__in=batch) for batch in batches({r.lineage for r in records})]
    return {
        lineage
        for link in [*links, *(Q(subject__in=batch) for batch in batches(subjects))]
        for lineage in followers.filter(link).values_list("lineage", flat=True)
    }


def _quoting(followers: QuerySet[Record], records: Collection[Record]) -> set[str]:
    """Later records that hold one of these word for word, with no citation: an agent's recap."""
    quotable = [
        (record.seq, text)
        for record in records
        if record.kind != Kind.HELP and len(text := (record.text or "").strip()) >= SHORTEST_QUOTE
    ]
    if not quotable:
        return set()
    later = followers.filter(seq__gt=min(quotable)[0], subject=None).exclude(text=None)
    return {
        lineage
        for lineage, seq, text in later.values_list("lineage", "seq", "text").iterator()
        if any(seq > quoted_seq and _quotes(text or "", quoted) for quoted_seq, quoted in quotable)
    }


def _quotes(text: str, quoted: str) -> bool:
    """The same words and no others are a second, separate record of the same thing."""
    if quoted not in text or text.strip() == quoted:
        return False
    return bool(re.search(rf"(?<![0-9A-Za-z]){re.escape(quoted)}(?![0-9A-Za-z])", text))
