"""Closes a model's or an agent's inference once later attempts show that it no longer holds."""

from collections.abc import Iterator, Sequence
from copy import copy
from datetime import datetime

from django.db.models import Q

from learnmem.rows import new_id
from learnmem.vocabulary import (
    OPEN_STAGES,
    Audience,
    Channel,
    Kind,
    Outcome,
    Provenance,
    Stage,
    Theme,
)
from memory.consolidation.rules import patterns
from memory.consolidation.rules.beliefs import Belief
from memory.consolidation.services.findings import Finding
from memory.consolidation.services.material import Material
from memory.consolidation.services.trails import judged
from memory.judgments.rules.events import Try
from memory.records.models import Record
from memory.records.services.lookup import active, with_ids

CLEARED = "cleared"
"""The `move` of an agent's inference that the rules ended, and so may open again."""
LOOK_BACK = 50
"""How many tries before the changed ones are read, for a run of successes that began there."""


def cleared_guesses(material: Material) -> Iterator[Finding]:
    """Yields the model's guesses that have closed."""
    guesses = active(material.project.id).filter(
        theme=Theme.MISCONCEPTION, channel=Channel.MODEL, stage__in=OPEN_STAGES
    )
    for guess in guesses if material.touched else ():
        if set(guess.goals) & set(material.touched):
            later = _tries_after(material, guess, Q(goal__in=guess.goals))
            belief = patterns.cleared(belief_in(guess), later)
            if belief.records:
                private = material.is_private(guess.goals, belief.valid_until)
                yield restated(guess, belief, material.basis(belief.records), private=private)


def cleared_items(material: Material) -> Iterator[tuple[Record, Record]]:
    """Yields each inference by an agent about an item, with its next version if it needs one.

    The clean takes are cited but are not in `about`, so forgetting one opens the inference again
    instead of erasing the agent's words.
    """
    changed = {record.id for record in material.changed}
    items = {t.event.item for t in material.tries} | {r.item for r in material.changed}
    written = active(material.project.id).filter(kind=Kind.INFERENCE).exclude(theme=Theme.TEACHING)
    movable = Q(stage__in=OPEN_STAGES) | Q(move=CLEARED, reason=None)
    for guess in written.filter(movable, subject=None, ended_by=None, contests=None):
        is_new = material.is_whole or guess.id in changed
        if not is_new and not (material.since and _may_move(guess, material.since, items)):
            continue
        own = [r for r in with_ids(guess.project_id, guess.cites) if r.lineage in guess.about]
        if not (item := guess.item or _item_missed_in(own)) or not (is_new or item in items):
            continue
        on_it = Q(item=item) & (Q(goal__in=guess.goals) if guess.goals else Q())
        belief = patterns.played_clean(
            Belief(Stage.HYPOTHESIS, belief_in(guess).valid_from),
            _tries_after(material, guess, on_it, in_full=is_new or guess.move == CLEARED),
            is_observed=any(record.provenance == Provenance.OBSERVED for record in own),
        )
        kept = {record.id for record in own}
        cites = [*(each for each in guess.cites if each in kept), *belief.records]
        if (belief.records or guess.move == CLEARED) and cites != guess.cites:
            new = _next_version(guess, belief, cites)
            if material.is_private(guess.goals or material.goals, belief.valid_until):
                new.audience = Audience.ADULTS
            yield guess, new


def _may_move(guess: Record, since: datetime, items: set[str | None]) -> bool:
    ended_earlier = guess.move == CLEARED and guess.valid_until and guess.valid_until < since
    return not ended_earlier and (guess.item is None or guess.item in items)


def _item_missed_in(cited: Sequence[Record]) -> str | None:
    """An inference that cites nothing but slips on one item is about that item."""
    slips = {
        r.item if r.kind == Kind.ATTEMPT and (r.outcome != Outcome.CORRECT or r.mistake) else None
        for r in cited
    }
    return slips.pop() if len(slips) == 1 else None


def _next_version(guess: Record, belief: Belief, cites: list[str]) -> Record:
    new = copy(guess)
    new.id, new.cites = new_id(), cites
    new.key = new.fingerprint = new.origin = new.reason = None
    new.stage, new.valid_until = belief.stage, belief.valid_until
    new.move = CLEARED if belief.valid_until else None
    return new


def _tries_after(material: Material, guess: Record, on: Q, *, in_full: bool = False) -> list[Try]:
    """Earlier runs have read the tries before `since`, and left the guess open."""
    later, since = on & Q(at__gt=guess.occurred_at), material.since
    if in_full or since is None:
        return judged(guess.project_id, later)
    before = judged(guess.project_id, later, Q(at__lt=since), latest=LOOK_BACK)
    return before + judged(guess.project_id, later, Q(at__gte=since))


def belief_in(guess: Record) -> Belief:
    assert guess.valid_from  # noqa: S101
    return Belief(Stage(guess.stage or Stage.HYPOTHESIS), guess.valid_from)


def restated(
    guess: Record, belief: Belief, more: Sequence[Record], *, private: bool = False
) -> Finding:
    """Returns a model's guess as a finding with the same words, a new stage and more evidence."""
    read = list(active(guess.project_id).filter(lineage__in=guess.about).order_by("first_seq"))
    cited = set(Record.objects.filter(id__in=guess.cites).values_list("lineage", flat=True))
    return Finding(
        guess.subject or "",
        guess.text or "",
        [*(record for record in read if record.lineage in cited), *more],
        goals=guess.goals,
        belief=belief,
        private=private or guess.audience == Audience.ADULTS,
        model=guess.evaluator,
        also_read=read,
    )
