"""When a fact is next due, by FSRS with its published default weights."""

from dataclasses import dataclass
from datetime import UTC, datetime

from fsrs import Card, Rating, Scheduler, State

# Review happens in later sessions, so there are no steps of minutes. Fuzz would be randomness.
_SCHEDULER = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=180, enable_fuzzing=False
)


@dataclass(frozen=True, slots=True)
class Recall:
    stability: float | None
    difficulty: float | None
    at: datetime
    due: datetime


def recall_after(before: Recall | None, at: datetime, *, recalled: bool) -> Recall:
    """Returns the schedule after one more review. An answer that needed help was not recalled."""
    card = (
        Card(0, State.Review, None, before.stability, before.difficulty, before.due, before.at)
        if before
        else Card(0, due=at)
    )
    rating = Rating.Good if recalled else Rating.Again
    card, _log = _SCHEDULER.review_card(card, rating, at.astimezone(UTC))
    return Recall(card.stability, card.difficulty, at, card.due)
