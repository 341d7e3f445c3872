"""Keeps each Project's shares in the table of difficulties in step with its saved tallies."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from learnmem.databases.batches import batches, let_others_write
from learnmem.jobs.services.queue import Lease, enqueue
from learnmem.projects.models import Project
from learnmem.projects.services.access import lock_without_actor
from learnmem.projects.services.goals import titles_of
from learnmem.vocabulary import EVIDENCE_KINDS, Audience, Kind, Provenance
from learnmem.workspaces.models import Workspace
from memory.difficulty.models import MILLION, Contribution
from memory.difficulty.services import totals
from memory.difficulty.services.keys import child_of, key_of
from memory.judgments.models import Entry
from memory.judgments.rules import standings
from memory.judgments.rules.difficulty import Share
from memory.judgments.services.entries import tallies_in
from memory.judgments.services.replay import catch_up
from memory.records.models import Ledger, Record

SHARE = "share_difficulty"
VERSION = 1
BATCH_SIZE = 1000
"""Other writers get a turn after this many tallies."""


def note_write(ledger: Ledger, records: Collection[Record], *, is_replay: bool) -> None:
    """Queues the job if a share may have changed. Like indexing, it wakes no worker."""
    if is_replay or (not ledger.is_sharing_queued and any(map(_may_change_a_share, records))):
        ledger.is_sharing_queued = True
        enqueue(SHARE, ledger.project_id, wake=False)


def share(lease: Lease) -> None:
    """Brings one batch of the Project's shares up to date."""
    with lock_without_actor(lease.project_id):  # a write from now on queues another job
        Ledger.objects.filter(project=lease.project_id).update(is_sharing_queued=False)
    catch_up(lease.project_id, Audience.ADULTS)
    with lock_without_actor(lease.project_id) as project:
        lease.finish()
        if project is None:
            return
        changed = list(_unshared(project)[:BATCH_SIZE])
        _replace_shares(project, changed, changed, _orphans(project)[:BATCH_SIZE])
        if has_more := len(changed) == BATCH_SIZE or _orphans(project).exists():
            enqueue(SHARE, project.id)
    if has_more:
        let_others_write()


def withdraw_changed(project: Project, erased: Collection[Record] | None) -> None:
    """Takes out at once every share that an erasure has touched, under the Project's lock.

    What remains of them goes back in now if it is little, and otherwise with the job. So do the
    shares of other items, if erasing an old record has left many of them to be judged again.
    """
    changed, orphans = list(_unshared(project)), _orphans(project)
    if erased is not None and len(erased) < BATCH_SIZE and orphans[BATCH_SIZE:].exists():
        titles = {goal: title for goal, title, _kind in titles_of([project.id])[project.id]}
        cited = {work for r in erased if r.kind == Kind.EVALUATION for work in r.about}
        marked = Record.objects.filter(lineage__in=cited)
        named = {
            (titles[g], r.item or "") for r in (*erased, *marked) for g in r.goals if g in titles
        }
        named |= {(title, "") for title in titles.values()}
        orphans = orphans.filter(key__in=[key_of(project.workspace_id, *each) for each in named])
    _replace_shares(project, changed, changed[:BATCH_SIZE], orphans)
    if len(changed) > BATCH_SIZE:
        enqueue(SHARE, project.id, wake=False)


def withdraw_project(instance: Project, origin: object, **signal: Any) -> None:
    if not isinstance(origin, Workspace):  # which takes its whole table with it
        totals.lock(instance.workspace_id)
        totals.exchange(instance.workspace_id, list(instance.contribution_set.all()), [])


def follow_titles(project: Project, **signal: Any) -> None:
    """Has all the shares made again, since their keys come from the goals' titles."""
    if Entry.objects.filter(project=project, is_shared=True).update(is_shared=False):
        enqueue(SHARE, project.id, wake=False)


def follow_learner(projects: Sequence[Project], **signal: Any) -> None:
    """Counts the shares of all the learner's Projects as one child's."""
    first = projects[0]
    theirs = Contribution.objects.filter(project__learner=first.learner_id)
    if theirs.exclude(child=first.learner_id).exists():
        totals.lock(first.workspace_id)
        _move_to_child(first, theirs)


def _may_change_a_share(record: Record) -> bool:
    return record.kind in EVIDENCE_KINDS and record.provenance == Provenance.OBSERVED


def _unshared(project: Project) -> QuerySet[Entry]:
    return Entry.objects.filter(project=project, audience=Audience.ADULTS, is_shared=False)


def _orphans(project: Project) -> QuerySet[Contribution]:
    """Returns the shares whose entries have been deleted."""
    own = Contribution.objects.filter(project=project)
    return own.exclude(Exists(Entry.objects.filter(id=OuterRef("entry"))))


def _replace_shares(
    project: Project,
    stale: Collection[Entry],
    fresh: Collection[Entry],
    orphans: QuerySet[Contribution],
) -> None:
    """Takes out the `orphans` and the shares of the `stale` entries, and puts in the `fresh`."""
    arriving = list(_contributions(project, fresh))
    totals.lock(project.workspace_id)
    own = Contribution.objects.filter(project=project)
    leaving = list(orphans)
    for ids in batches([str(entry.id) for entry in stale]):
        leaving += own.filter(entry__in=ids)
    totals.exchange(project.workspace_id, leaving, arriving)
    _move_to_child(project, own)  # a Project can get its first learner with no signal
    Entry.objects.filter(id__in=[entry.id for entry in fresh]).update(is_shared=True)


def _move_to_child(project: Project, contributions: QuerySet[Contribution]) -> None:
    child = child_of(project)
    leaving = list(contributions.exclude(child=child))
    kept = ("project_id", "entry", "key", "weight", "shortfall")
    arriving = [Contribution(child=child, **{n: getattr(old, n) for n in kept}) for old in leaving]
    totals.exchange(project.workspace_id, leaving, arriving)


def _contributions(project: Project, entries: Collection[Entry]) -> Iterator[Contribution]:
    titles = {goal: title for goal, title, _kind in titles_of([project.id])[project.id]}
    for entry in (each for each in entries if each.rules_version == standings.VERSION):
        for goal, item, part in _shares_in(tallies_in({entry.name: entry.data})):
            if part.weight and goal in titles:
                yield Contribution(
                    project_id=project.id,
                    entry=entry.id,
                    child=child_of(project),
                    key=key_of(project.workspace_id, titles[goal], item),
                    weight=round(part.weight * MILLION),
                    shortfall=round(part.shortfall * MILLION),
                )


def _shares_in(tallies: standings.Tallies) -> Iterator[tuple[str, str, Share]]:
    """Yields each goal, item and share of observed work. Reports tell nothing about difficulty."""
    for goal, standing in tallies.goals.items():
        yield goal, "", standing.observed.share
    for item, uses in tallies.items.items():
        for name, use in uses.items():
            account, _space, goal = name.partition(" ")
            if account == "observed":
                yield goal, item, use.share
