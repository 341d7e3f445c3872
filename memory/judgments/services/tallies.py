"""Loads and saves each Project's tallies. A caller that writes holds the Project's lock.

The adults' tallies cover all the evidence. The learner has separate tallies only while some of
that evidence is for adults only.
"""

from collections.abc import Collection, Sequence

from pydantic import TypeAdapter

from learnmem.databases.plain_sql import insert, select
from learnmem.projects.services.access import lock_without_actor
from learnmem.projects.services.goals import goals_of
from learnmem.vocabulary import Audience
from memory.judgments.models import Entry
from memory.judgments.rules.events import Try
from memory.judgments.rules.standings import (
    VERSION,
    ItemUses,
    Overall,
    Standing,
    Tallies,
    can_follow,
    tallies_after,
)
from memory.judgments.services.evidence import (
    Goals,
    events_of,
    evidence_of,
    kinds_of,
    tally_records,
)
from memory.records.models import Record

OVERALL, GOAL, ITEM = "overall", "goal:", "item:"

_overall = TypeAdapter(Overall)
_standing = TypeAdapter(Standing)
_uses = TypeAdapter(ItemUses)


def tallies_of(
    project_id: str, audience: Audience, goals: Collection[str], items: Collection[str] = ()
) -> Tallies:
    """Returns the audience's tallies for these goals and items, rebuilt if the rules changed."""
    by_audience = _load(project_id, goals, items)
    if by_audience is None:
        with lock_without_actor(project_id):
            rebuild_tallies(project_id)
        by_audience = _load(project_id, goals, items) or {}
    return by_audience.get(audience) or by_audience.get(Audience.ADULTS) or Tallies()


def standings_of(project_ids: Collection[str]) -> dict[str, Standing]:
    """Returns every goal's standing in these Projects, as adults see it."""
    entries = Entry.objects.filter(
        project__in=project_ids,
        audience=Audience.ADULTS,
        name__range=("goal", "goam"),  # unlike `startswith`, this uses the index on both databases
    )
    rows = list(entries.values_list("project", "rules_version", "name", "data"))
    if stale := {project for project, version, *_rest in rows if version != VERSION}:
        for project_id in stale:
            tallies_of(project_id, Audience.ADULTS, ())
        return standings_of(project_ids)
    return {name.removeprefix(GOAL): _standing.validate_json(data) for *_ids, name, data in rows}


def update_tallies(project_id: str, records: Sequence[Record], goals: Goals) -> list[Try]:
    """Adds newly saved evidence to the tallies, and returns the tries that were judged."""
    events = events_of(records, goals)
    named = {goal for record in records for goal in record.goals}
    by_audience = _load(project_id, named, {event.item for event in events if event.item})
    if by_audience is None:
        return rebuild_tallies(project_id)
    by_audience.setdefault(Audience.ADULTS, Tallies())
    open_to_all = [e for e, r in zip(events, records, strict=True) if r.audience != Audience.ADULTS]
    needs_learners_own = len(open_to_all) < len(events) and Audience.EVERYONE not in by_audience
    if needs_learners_own or not can_follow(by_audience[Audience.ADULTS], events):
        return rebuild_tallies(project_id)
    if Audience.EVERYONE in by_audience:
        learners, _tries = tallies_after(
            by_audience[Audience.EVERYONE], open_to_all, kinds_of(goals)
        )
        _save(project_id, Audience.EVERYONE, learners)
    adults, tries = tallies_after(by_audience[Audience.ADULTS], events, kinds_of(goals))
    _save(project_id, Audience.ADULTS, adults)
    return tries


def rebuild_tallies(project_id: str) -> list[Try]:
    """Replaces the saved tallies with ones made from the active records."""
    entries, tries = fresh_entries(project_id)
    Entry.objects.filter(project_id=project_id).delete()
    Entry.objects.bulk_create(entries)
    return tries


def fresh_entries(project_id: str) -> tuple[list[Entry], list[Try]]:
    """Returns unsaved entries made from the active records, and the tries in them."""
    goals, entries = goals_of(project_id), []
    records = list(evidence_of(project_id))
    open_to_all = [record for record in records if record.audience != Audience.ADULTS]
    if len(open_to_all) < len(records):
        learners, _tries = tally_records(open_to_all, goals)
        entries = _entries_of(project_id, Audience.EVERYONE, learners)
    adults, tries = tally_records(records, goals)
    return [*entries, *_entries_of(project_id, Audience.ADULTS, adults)], tries


def _load(
    project_id: str, goals: Collection[str], items: Collection[str]
) -> dict[Audience, Tallies] | None:
    """Returns each audience's saved tallies, or None if another version of the rules made them."""
    names = [OVERALL, *(GOAL + goal for goal in goals), *(ITEM + item for item in items)]
    entries = select(Entry, project_id=project_id, name=names)
    if any(entry.rules_version != VERSION for entry in entries):
        return None
    by_audience = {}
    for audience in {entry.audience for entry in entries}:
        data = {entry.name: entry.data for entry in entries if entry.audience == audience}
        by_audience[Audience(audience)] = Tallies(
            _overall.validate_json(data[OVERALL]),
            {g: _standing.validate_json(data[GOAL + g]) for g in goals if GOAL + g in data},
            {i: _uses.validate_json(data[ITEM + i]) for i in items if ITEM + i in data},
        )
    return by_audience


def _save(project_id: str, audience: Audience, tallies: Tallies) -> None:
    insert(_entries_of(project_id, audience, tallies), replacing=("project", "name", "audience"))


def _entries_of(project_id: str, audience: Audience, tallies: Tallies) -> list[Entry]:
    parts = {OVERALL: _overall.dump_json(tallies.overall)}
    for goal, standing in tallies.goals.items():
        parts[GOAL + goal] = _standing.dump_json(standing, exclude_defaults=True)
    for item, uses in tallies.items.items():
        parts[ITEM + item] = _uses.dump_json(uses, exclude_defaults=True)
    return [
        Entry(
            project_id=project_id,
            audience=audience,
            name=name,
            rules_version=VERSION,
            data=data.decode(),
        )
        for name, data in parts.items()
    ]
