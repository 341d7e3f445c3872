"""A plan's steps, and the concrete questions that each of them can ask."""

import hashlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from django.utils.translation import gettext as _

from learnmem.errors import Invalid
from memory.vocabulary import Outcome
from teaching.activities.answers import key_for, number_from
from teaching.activities.models import Activity
from teaching.rules.formulas import fill
from teaching.rules.keys import ChoiceKey, Key, OrderKey
from teaching.rules.marking import KnownWrong, Mark, mark
from teaching.shapes import Plan, Step, Variant

FRESH_PER_ROUND = 3


@dataclass(frozen=True)
class Question:
    item: str
    prompt: str
    setting: str | None
    key: Key | None
    hints: Mapping[int, str]
    known_wrong: tuple[KnownWrong, ...]

    def mark(self, text: str) -> Mark:
        return (
            mark(text, self.key, self.prompt, self.known_wrong)
            if self.key
            else Mark(Outcome.UNGRADED)
        )

    def choices(self, seed: str) -> list[str]:
        """Shuffled by `seed`. An order is never offered as it should end up."""
        if not isinstance(self.key, ChoiceKey | OrderKey):
            return []
        shuffled = sorted(
            self.key.choices, key=lambda choice: _scrambled(seed + self.item + choice)
        )
        solved = isinstance(self.key, OrderKey) and tuple(shuffled) == self.key.choices
        return shuffled[1:] + shuffled[:1] if solved else shuffled


@dataclass(frozen=True)
class Family:
    """A step of an activity, with every question that it can ask."""

    activity: Activity
    number: int
    milestone: int
    step: Step

    @property
    def id(self) -> str:
        return f"{self.activity.id}-{self.number}"

    @property
    def forms(self) -> list[Variant]:
        return [self.step, *self.step.variants]

    @cached_property
    def _items(self) -> dict[str, tuple[int, tuple[str, ...]]]:
        """Each item's form and numbers."""
        return {
            f"{self.activity.content_version}/{self.number}/{index}.{place}": (index, values)
            for index, form in enumerate(self.forms)
            for place, values in enumerate(product(*self._numbers(form).values()))
        }

    def items(self, form: int) -> list[str]:
        """The numbers as authored first, then the rest in a fixed shuffle."""
        first, *rest = (item for item, (index, _values) in self._items.items() if index == form)
        items = [first, *sorted(rest, key=_scrambled)]
        start = self.activity.round * FRESH_PER_ROUND % len(items)
        return items[start:] + items[:start]

    def fresh(self, form: int, used: Collection[str | None]) -> list[str]:
        """The form's unused items, starting with those that repeat the fewest numbers."""
        met = {
            pair for item in used if item in self._items for pair in enumerate(self._items[item][1])
        }
        unused = [item for item in self.items(form) if item not in used]
        return sorted(unused, key=lambda item: len(met & set(enumerate(self._items[item][1]))))

    def all_items(self) -> Iterator[str]:
        for form in range(len(self.forms)):
            yield from self.items(form)

    def has(self, item: str | None) -> bool:
        return item in self._items

    def question(self, item: str) -> Question:
        index, values = self._items[item]
        form, step = self.forms[index], self.step
        numbers = dict(zip(self._numbers(form), (number_from(v, {}) for v in values), strict=True))
        words = step.words | form.words
        key, known_wrong = None, []
        if answer := form.answer or step.answer:
            key = key_for(answer, numbers, words)
            for wrong in form.wrong_answers or step.wrong_answers:
                its_key = key_for(answer.model_copy(update={"value": wrong.value}), numbers, words)
                if type(its_key) is not type(key):
                    raise Invalid(
                        _("It must be the same kind of thing as the answer."), "wrong_answers"
                    )
                known_wrong.append(
                    KnownWrong(its_key, wrong.mistake, fill(wrong.feedback, numbers, words))
                )
        hints = {hint.rung: fill(hint.text, numbers, words) for hint in step.hints + form.hints}
        prompt = fill(form.prompt, numbers, words)
        return Question(item, prompt, form.setting or step.setting, key, hints, tuple(known_wrong))

    def _numbers(self, form: Variant) -> dict[str, list[str]]:
        # Sorted, since PostgreSQL does not keep the order of a JSON object's keys.
        return dict(sorted((self.step.numbers | form.numbers).items()))


class Outline:
    """An activity, read out of its row."""

    def __init__(self, activity: Activity) -> None:
        self.activity = activity
        self.plan = Plan.model_validate(activity.plan)
        steps = [(m, step) for m, part in enumerate(self.plan.milestones) for step in part.steps]
        self.families = [Family(activity, n, *placed) for n, placed in enumerate(steps, 1)]

    def family(self, step_id: str) -> Family | None:
        return next((family for family in self.families if family.id == step_id), None)


def _scrambled(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
