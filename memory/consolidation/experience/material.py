"""Reads a goal's latest help and the tries next to it, and none of its other evidence."""

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Subquery, When

from learnmem.databases.batches import batches
from learnmem.methods import unnamed_method
from learnmem.text.labels import label_in
from learnmem.vocabulary import WORK_KINDS, Assistance, Channel, Form, Kind, Outcome, Status
from memory.consolidation.experience.rules import FOLLOWS_WITHIN, Help
from memory.judgments.rules.events import Event
from memory.judgments.rules.marks import apply_marks
from memory.judgments.services.evidence import Goals, event_of, evidence_of
from memory.records.models import Mention, Record

MOST_HELP, RECENT = 200, 500
"""How much of a goal's help is read, and how many of its records for tries that declare help."""
GRADED = (Outcome.CORRECT, Outcome.PARTIAL, Outcome.INCORRECT)
NEIGHBOURS = ("before", "next_on_item", "next_on_goal")


def help_at(
    project_id: str, goal: str, goals: Goals, up_to: int
) -> tuple[list[Help], dict[str, Record]]:
    """Returns the goal's help up to this seq, and by id the records that it was read from."""
    evidence = evidence_of(project_id).filter(contests=None, seq__lte=up_to)
    given = [r for r in _with_neighbours(evidence, goal) if _method_of(r)]
    declaring = [r for r in _declaring_help(evidence, goal) if _method_of(r)]
    ids = {getattr(record, name) for record in given for name in NEIGHBOURS} - {None}
    work = [r for batch in batches(ids) for r in Record.objects.filter(id__in=batch)]
    work = list({record.id: record for record in (*work, *declaring)}.values())
    marks = {
        mark.id: mark
        for batch in batches({record.lineage for record in work})
        for mark in evidence.filter(kind=Kind.EVALUATION, mention__target__in=batch)
    }
    tries: dict[str, Event] = {}
    for event in apply_marks([event_of(r, goals) for r in (*work, *marks.values())]):
        if any(verdict.goal == goal for verdict in event.verdicts):
            tries.setdefault(event.id, event)  # the trusted verdict comes first
    found = [
        Help(
            event_of(record, goals),
            _method_of(record) or "",
            *(tries.get(getattr(record, name)) for name in NEIGHBOURS),
        )
        for record in given
    ]
    followed = {
        tried.id for each in found for tried in (each.next_on_item, each.next_on_goal) if tried
    }
    found += [
        Help(tries[r.id], _method_of(r) or "", None, None, tries[r.id])
        for r in declaring
        if r.id in tries and (r.method or r.id not in followed)
    ]
    return found, {record.id: record for record in (*given, *work, *marks.values())}


def _method_of(record: Record) -> str | None:
    # On the platform's own help, `mode` is the session's, and only the rung says what was given.
    mode = None if record.channel == Channel.ACTIVITY else record.mode
    method = record.method or unnamed_method(mode, record.rung, record.assistance)
    return None if not method or label_in(method) else " ".join(method.split())


def _declaring_help(evidence: QuerySet[Record], goal: str) -> QuerySet[Record]:
    """Returns the recent tries that say what help they had, from a coach who may record no more."""
    recent = Mention.objects.filter(target=goal).order_by("-seq").values("seq")[:RECENT]
    helped = Q(assistance__in=(Assistance.HINT, Assistance.WORKED_EXAMPLE)) | ~Q(method=None)
    tries = evidence.filter(helped, seq__in=recent, kind=Kind.ATTEMPT)
    return tries.exclude(channel=Channel.ACTIVITY).order_by("-seq")[:MOST_HELP]


def _with_neighbours(evidence: QuerySet[Record], goal: str) -> QuerySet[Record]:
    """Returns the latest help, each with the ids of its `NEIGHBOURS`.

    Help that names no goal belongs to the goals of the try that follows it.
    """
    marks = Mention.objects.filter(
        target=OuterRef("lineage"),
        record__kind=Kind.EVALUATION,
        record__status=Status.ACTIVE,
        record__outcome__in=GRADED,
    )
    is_marked = Q(kind=Kind.ATTEMPT, outcome__in=GRADED) | Exists(marks)
    # `exclude` keeps SQLite on the index by time, where `kind__in` would draw it to that by kind.
    work = evidence.exclude(kind__in=set(Kind) - set(WORK_KINDS)).exclude(form=Form.TEAM)
    at = OuterRef("occurred_at")
    later = work.filter(is_marked, occurred_at__gte=at, occurred_at__lte=at + FOLLOWS_WITHIN)
    earlier = work.filter(is_marked, occurred_at__lt=at, occurred_at__gte=at - FOLLOWS_WITHIN)
    at_goal = Q(goal_versions__has_key=goal)

    def first(tries: QuerySet[Record], order: str = "occurred_at") -> Subquery:
        return Subquery(tries.order_by(order, "-outcome", "item", "id").values("id")[:1])

    given = evidence.filter(at_goal | Q(goal_versions={}), kind=Kind.HELP)
    latest = given.order_by("-occurred_at", "id").values("id")[:MOST_HELP]
    return Record.objects.filter(id__in=latest).annotate(
        before=first(earlier.filter(at_goal), "-occurred_at"),
        next_on_item=first(later.filter(at_goal, item=OuterRef("item"))),
        next_on_goal=Case(When(at_goal, then=first(later.filter(at_goal))), default=first(later)),
    )
