"""Which disputes still await an adult."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef, Q

from memory.records.lookup import record_info
from memory.records.models import Mention, Record
from memory.shapes import DisputeInfo
from memory.vocabulary import Kind, Signal, Status


def open_in(projects: Collection[str]) -> list[DisputeInfo]:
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
