"""Bringing a fold that is behind up to date, in turns that each hold the lock only briefly."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from threading import Lock
from weakref import WeakValueDictionary

from django.db import connection

from learnmem.databases.batches import let_others_write, snapshot
from learnmem.jobs.services.queue import Lease, enqueue
from learnmem.projects.services.access import Access, lock_project, lock_without_actor
from learnmem.vocabulary import Audience
from learnmem.workspaces.principal import Grant, Principal
from memory.judgments.services.checkpoints import Advance, advance, discard, rewind
from memory.judgments.services.entries import Fold, Folds, Position, load_folds
from memory.judgments.services.evidence import (
    evidence_after,
    evidence_of,
    has_private_evidence,
    read_with_context,
    rows_of,
)
from memory.records.models import Ledger, Record

JUDGE = "judge"
WITHIN_A_WRITE = 80
"""The most events that a write replays itself. A job, or the next reader, replays more."""
TURN = 500

_replaying: WeakValueDictionary[str, AbstractContextManager[object]] = WeakValueDictionary()
_choosing = Lock()


def judge(lease: Lease) -> None:
    catch_up(lease.project_id)
    lease.finish()


def start_over(project_id: str) -> Folds:
    """Replaces all that was worked out with empty folds. The caller holds the lock."""
    discard(project_id=project_id)
    audiences = list(Audience) if has_private_evidence(project_id) else [Audience.ADULTS]
    return {audience: start_fold(project_id, audience) for audience in audiences}


def start_fold(project_id: str, audience: Audience) -> Fold:
    fold = Fold(project_id, audience, Position(is_behind=True))
    fold.save()
    return fold


def replay_or_defer(fold: Fold) -> Advance | None:
    """Finishes a short replay at once, and queues a long one. The caller holds the lock."""
    unread = evidence_after(fold.project_id, fold.audience, fold.position.read_to)
    records = rows_of(unread[: WITHIN_A_WRITE + 1])
    if fold.position.stale_from or len(records) > WITHIN_A_WRITE:
        defer(fold)
        return None
    moved = _read(fold, records, is_behind=False)
    moved.save()
    return moved


def defer(fold: Fold) -> None:
    fold.save()
    enqueue(JUDGE, fold.project_id)


def catch_up(project_id: str, audience: Audience | None = None) -> None:
    """Replays what the audience's fold, or every fold, has yet to read.

    Call it before taking a lock. Inside a transaction it works, but holds the lock throughout.
    """
    # A thread that holds the database's lock must not wait for one that wants it.
    with nullcontext() if connection.in_atomic_block else _alone_in(project_id):
        while _take_turn(project_id, audience):
            pass


@contextmanager
def caught_up(project_id: str, audience: Audience) -> Iterator[Fold]:
    """Yields the fold that the audience sees. No write rewinds it for the reads in the block."""
    while True:
        with _consistently():
            folds = load_folds(project_id)
            if folds and not (fold := seen_by(audience, folds)).position.is_behind:
                yield fold
                return
        catch_up(project_id, audience)


@contextmanager
def lock_caught_up(
    actor: Principal, project_id: str, *all_of: Grant, any_of: Collection[Grant] = ()
) -> Iterator[Access]:
    """As `lock_project`, for a block that reads levels. Any replay is done before it locks."""
    with lock_project(actor, project_id, *all_of, any_of=any_of) as access:
        if (folds := load_folds(project_id)) and not _first_behind(folds, None):
            yield access
            return
    catch_up(project_id)
    with lock_project(actor, project_id, *all_of, any_of=any_of) as access:
        yield access


def seen_by(audience: Audience, folds: Folds) -> Fold:
    return folds.get(audience) or folds[Audience.ADULTS]


def _take_turn(project_id: str, audience: Audience | None, retries: int = 2) -> bool:
    """Works out a turn with no lock, and saves it under one. Returns False if none was needed.

    If writes keep overtaking it, it is worked out under the lock, so that the replay always ends.
    """
    with _consistently():
        folds = load_folds(project_id)
        fold = _first_behind(folds, audience) if folds else None
        if folds and not fold:
            return False
        began = (fold, _counters(project_id))
        turn = _turn(fold) if fold and not fold.position.stale_from else None
    with lock_without_actor(project_id) as project:
        if project is None:
            return False
        fold = _first_behind(load_folds(project_id) or start_over(project_id), audience)
        if fold is None:
            return False
        if turn and (fold, _counters(project_id)) == began:
            turn.save()
            return True
        if change_at := fold.position.stale_from:
            resumed = replace(fold, position=replace(fold.position, stale_from=None))
            rewind(resumed, change_at).save()
        elif not retries:
            _turn(fold).save()
    let_others_write()
    return _take_turn(project_id, audience, retries - 1) if turn and retries else True


def _first_behind(folds: Folds, audience: Audience | None) -> Fold | None:
    wanted = [seen_by(audience, folds)] if audience else folds.values()
    return next((fold for fold in wanted if fold.position.is_behind), None)


def _turn(fold: Fold) -> Advance:
    unread = evidence_after(fold.project_id, fold.audience, fold.position.read_to)
    until = unread.values_list("occurred_at", flat=True)[TURN:].first()
    records = rows_of(unread.filter(occurred_at__lte=until) if until else unread)
    return _read(fold, records, is_behind=until is not None)


def _read(fold: Fold, records: Sequence[Record], *, is_behind: bool) -> Advance:
    evidence = evidence_of(fold.project_id, fold.audience)
    reading = read_with_context(fold.project_id, records, evidence)
    folds = load_folds(fold.project_id, reading.goals, reading.items) or {}
    loaded = replace(fold, tallies=folds[fold.audience].tallies)
    return advance(loaded, reading, is_behind=is_behind)


def _counters(project_id: str) -> object:
    """One of these rises with every write to the Project's records."""
    return Ledger.objects.filter(project=project_id).values_list("latest_seq", "revision").first()


def _consistently() -> AbstractContextManager[None]:
    return nullcontext() if connection.in_atomic_block else snapshot()


def _alone_in(project_id: str) -> AbstractContextManager[object]:
    """Makes this process's threads share one replay, and not each repeat it."""
    with _choosing:
        return _replaying.setdefault(project_id, Lock())
