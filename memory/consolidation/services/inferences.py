"""Words the hypotheses that the rules raise, and closes a model's once they no longer hold."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from django.utils.translation import gettext as _

from learnmem.vocabulary import OPEN_STAGES, Assistance, Audience, Channel, Stage, Theme
from memory.consolidation import rules
from memory.consolidation.rules import Belief
from memory.consolidation.services.findings import Finding
from memory.consolidation.services.material import Material
from memory.consolidation.services.vetoes import subject_of
from memory.judgments.rules.events import Try
from memory.records.models import Record
from memory.records.services.lookup import active

Pattern = tuple[str, str, Callable[[Sequence[Try]], Belief | None], Sequence[str]]
"""A subject, what to say of it, how to look for it, and the goals whose attempts it reads."""


def inferences(material: Material) -> Iterator[Finding]:
    for goal in material.touched:
        for subject, text, look, goals in _patterns(material, goal):
            tries = material.unvetoed((t for t in material.tries if t.goal in goals), subject)
            if belief := look(tries):
                basis, private = material.basis(belief.tries), material.is_private(belief.tries)
                yield Finding(subject, text, basis, goals=goals, belief=belief, private=private)
    yield from _cleared_guesses(material)


def _patterns(material: Material, goal: str) -> Iterator[Pattern]:
    words = {"goal": material.goals[goal].title}
    for mistake in sorted({t.event.mistake for t in material.tries if t.goal == goal} - {""}):
        yield (
            subject_of(Theme.MISCONCEPTION, goal, material.ledger.seal("mistake", mistake)[:16]),
            _("The same mistake has come up more than once in “%(goal)s”: %(mistake)s.")
            % (words | {"mistake": mistake}),
            partial(rules.repeated_mistake, mistake=mistake),
            [goal],
        )
    for before in material.goals[goal].prerequisites:
        yield (
            subject_of(Theme.PREREQUISITE, goal, before),
            _("“%(goal)s” may be stuck because it builds on “%(before)s”, which is shaky.")
            % (words | {"before": material.goals[before].title}),
            partial(rules.weak_prerequisite, goal=goal, prerequisite=before),
            [goal, before],
        )
    for given, text in (
        (Assistance.HINT, _("In “%(goal)s”, a hint has more than once been all it took.")),
        (
            Assistance.WORKED_EXAMPLE,
            _("In “%(goal)s”, a right answer has followed a worked example."),
        ),
    ):
        look = partial(rules.help_that_worked, given=given)
        yield subject_of(Theme.TEACHING, goal, given), text % words, look, [goal]


def _cleared_guesses(material: Material) -> Iterator[Finding]:
    guesses = active(material.project_id).filter(channel=Channel.MODEL, stage__in=OPEN_STAGES)
    for guess in guesses.filter(mention__target__in=material.touched).distinct():
        assert guess.occurred_at  # noqa: S101
        later = [
            t for t in material.tries if t.goal in guess.goals and t.event.at > guess.occurred_at
        ]
        belief = rules.cleared(belief_in(guess), later)
        if belief.tries:
            private = material.is_private(belief.tries)
            yield restated(guess, belief, material.basis(belief.tries), private=private)


def belief_in(guess: Record) -> Belief:
    assert guess.valid_from  # noqa: S101
    return Belief(Stage(guess.stage or Stage.HYPOTHESIS), guess.valid_from, ())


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
