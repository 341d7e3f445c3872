"""How a fold over a Project's evidence is stored: a row for each goal and item, and its position.

The adults' fold covers all the evidence. The learner has a separate one only while some of that
evidence is for adults only.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from pydantic import TypeAdapter

from learnmem.databases.plain_sql import insert, select
from learnmem.vocabulary import Audience
from memory.judgments.models import Entry
from memory.judgments.rules.standings import VERSION, ItemUses, Overall, Standing, Tallies

POSITION, OVERALL, GOAL, ITEM = "position", "overall", "goal:", "item:"


@dataclass(frozen=True)
class Position:
    read_to: datetime | None = None
    """The fold has read the evidence up to this time, and none from later."""
    checkpoint_at: datetime | None = None
    since_checkpoint: int = 0
    """How many events were read after the latest checkpoint."""
    thinned_to: datetime | None = None
    """The checkpoints up to this time are far apart, and later ones are close together."""
    stale_from: datetime | None = None
    """While it is still being rewound: the time of the change that it must go back before."""
    is_behind: bool = False
    """Whether there may be evidence after `read_to`. Until it is read, the tallies are not used."""


@dataclass(frozen=True)
class Fold:
    project_id: str
    audience: Audience
    position: Position = field(default_factory=Position)
    tallies: Tallies = field(default_factory=Tallies)
    """Only the goals and items that were asked for."""

    @property
    def owner(self) -> dict[str, str]:
        """The fields that mark a row as this fold's."""
        return {"project_id": self.project_id, "audience": self.audience}

    def entry(self, name: str, data: str, changed_at: datetime | None) -> Entry:
        return Entry(
            name=name, rules_version=VERSION, data=data, changed_at=changed_at, **self.owner
        )

    def save(self, entries: Iterable[Entry] = ()) -> None:
        """Saves the position, and these entries with it."""
        position = self.entry(POSITION, _position.dump_json(self.position).decode(), None)
        insert([position, *entries], replacing=("project", "name", "audience"))


Folds = dict[Audience, Fold]

_position = TypeAdapter(Position)
_overall = TypeAdapter(Overall)
_standing = TypeAdapter(Standing)
_uses = TypeAdapter(ItemUses)


def load_folds(
    project_id: str, goals: Collection[str] = (), items: Collection[str] = ()
) -> Folds | None:
    """Returns each audience's fold, or None if another version of the rules made them."""
    entries = select(Entry, project_id=project_id, name=[POSITION, *names_of(goals, items)])
    if any(entry.rules_version != VERSION for entry in entries):
        return None
    folds = {Audience.ADULTS: Fold(project_id, Audience.ADULTS)}
    for audience in {Audience(entry.audience) for entry in entries}:
        data = {entry.name: entry.data for entry in entries if entry.audience == audience}
        if POSITION not in data:
            return None
        folds[audience] = Fold(project_id, audience, position_in(data[POSITION]), tallies_in(data))
    return folds


def names_of(goals: Collection[str], items: Collection[str]) -> list[str]:
    return [OVERALL, *(GOAL + goal for goal in goals), *(ITEM + item for item in items)]


def position_in(data: str) -> Position:
    return _position.validate_json(data)


def tallies_in(data: Mapping[str, str]) -> Tallies:
    """Reads entries' data, by name."""

    def named(prefix: str) -> list[tuple[str, str]]:
        return [(n.removeprefix(prefix), each) for n, each in data.items() if n.startswith(prefix)]

    return Tallies(
        _overall.validate_json(data[OVERALL]) if OVERALL in data else Overall(),
        {goal: _standing.validate_json(each) for goal, each in named(GOAL)},
        {item: _uses.validate_json(each) for item, each in named(ITEM)},
    )


def changes_between(before: Tallies, after: Tallies) -> dict[str, str]:
    """Returns, by name, the data of the overall entry and of the others that the rules replaced."""
    parts = {OVERALL: _overall.dump_json(after.overall)}
    for goal, standing in after.goals.items():
        if standing is not before.goals.get(goal):
            parts[GOAL + goal] = _standing.dump_json(standing, exclude_defaults=True)
    for item, uses in after.items.items():
        if uses is not before.items.get(item):
            parts[ITEM + item] = _uses.dump_json(uses, exclude_defaults=True)
    return {name: data.decode() for name, data in parts.items()}
