"""How much review a session may include without an adult's approval."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

MOST_CHECKS = 2
MOST_MINUTES = 5
MOST_PROPOSED_MINUTES = 10
"""However much is due, no proposal adds more than this."""


@dataclass(frozen=True)
class Wanted:
    """A check that could be asked."""

    goal: str
    minutes: int
    also_covers: frozenset[str] = frozenset()
    item: str = ""
    is_spare: bool = False
    """A further fact of a goal that has its check already. It is asked only if there is room."""


@dataclass(frozen=True)
class Split:
    embedded: tuple[Wanted, ...]
    beyond: tuple[Wanted, ...]
    """What a proposal may ask for. Anything else waits for a later session."""


def split(wanted: Sequence[Wanted], accepted: Collection[str] = ()) -> Split:
    """Divides `wanted`, which is most pressing first. `accepted` goals do not count to the cap."""
    capped: list[Wanted] = []
    extra: list[Wanted] = []
    beyond: list[Wanted] = []
    for check in wanted:
        has_room = len(capped) < MOST_CHECKS and _fit([*capped, check], MOST_MINUTES)
        if check.is_spare:
            capped += [check] * has_room
        elif any(check.goal in each.also_covers for each in capped + extra + beyond):
            continue
        elif check.goal in accepted and _fit([*extra, check], MOST_PROPOSED_MINUTES):
            extra.append(check)
        elif has_room:
            capped.append(check)
        elif _fit([*beyond, check], MOST_PROPOSED_MINUTES):
            beyond.append(check)
    return Split((*capped, *extra), tuple(beyond))


def _fit(checks: Sequence[Wanted], minutes: int) -> bool:
    return sum(check.minutes for check in checks) <= minutes
