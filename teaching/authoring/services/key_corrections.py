"""Putting a corrected answer key into work that is under way, and marking its answers again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from learnmem.vocabulary import Kind, Outcome
from learnmem.workspaces.principal import Grant, Principal
from memory import service as memory
from memory.service import StepRecord
from teaching.activities.answer_keys import as_authored
from teaching.activities.models import Activity, Draft
from teaching.activities.outlines import Family, Outline, Question
from teaching.activities.services.versions import add_version, known_goals, plan_from
from teaching.authoring.services.drafts import content_of
from teaching.library.schemas.plans import Plan, Step, Variant
from teaching.library.schemas.templates import Template
from teaching.library.services import Source, newest_for, original_plan
from teaching.questions.rules.marking import Mark

GRANTS_TO_CORRECT = (Grant.AUTHOR, Grant.READ, Grant.CORRECT)
KEY_FIELDS = ("answer", "wrong_answers", "hints")


@dataclass(frozen=True)
class KeyCorrection:
    outline: Outline
    """The activity with the corrected keys."""
    marks: list[tuple[StepRecord, Mark]]

    def apply(self, actor: Principal, published: Source) -> None:
        activity, plan = Activity.objects.get(id=self.outline.id), self.outline.plan
        before = self.outline.content_version.partition("+")[0][:70]
        template = published.template
        is_whole = plan == plan_from(template, known_goals(activity.project_id, template))
        follows = (newest := newest_for(activity)) and newest.id == published.id
        updated = f"{before}+{activity.version + 1}"
        add_version(activity, plan, published.content_version if is_whole and follows else updated)
        outcomes = {record.id: (mark.outcome, mark.mistake) for record, mark in self.marks}
        memory.mark_again(actor, activity.project_id, outcomes, _("The answer key was corrected."))


def corrections_in(draft: Draft) -> list[Step]:
    """Returns the draft's steps whose keys differ, or once differed, from the plan that it copied.

    Otherwise a copy that still holds a wrong key would undo a correction made in another draft.
    """

    def keys_of(plan: Plan) -> dict[str | None, object]:
        steps = plan.with_step_ids().steps
        return {step.id: [form.answer for form in (step, *step.variants)] for step in steps}

    inherited = keys_of(original) if (original := original_plan(draft)) else {}
    content, earlier = content_of(draft), draft.publications.values_list("content", flat=True)
    versions = [keys_of(each) for each in (content, *map(Template.model_validate, earlier))]
    return [s for s in content.steps if any(v.get(s.id) != inherited.get(s.id) for v in versions)]


def key_correction_for(
    actor: Principal, outline: Outline, corrected: Sequence[Step]
) -> KeyCorrection | None:
    """Returns a correction if some step asks exactly the same questions with another key."""
    fixes = {step.id: Family(outline, 0, step) for step in corrected}
    steps = {
        family.step.id: _with_key_of(family.step, fix.step)
        for family in outline.families
        if (fix := fixes.get(family.step.id)) and _only_the_key_differs(family, fix)
    }
    if not steps:
        return None
    updated = replace(outline, plan=outline.plan.with_steps(lambda step: steps.get(step.id, step)))
    history = memory.activity_records(actor, outline.project)
    attempts = [r for r in history if r.activity == outline.id and r.kind is Kind.ATTEMPT]
    marks = [
        pair
        for old, new in zip(outline.families, updated.families, strict=True)
        if old.step.id in steps
        for pair in _marked_again(old, new, attempts)
    ]
    return KeyCorrection(updated, marks)


def _only_the_key_differs(old: Family, new: Family) -> bool:
    if not (old.step.answer and new.step.answer and len(old.forms) == len(new.forms)):
        return False
    if any(a.numbers.keys() != b.numbers.keys() for a, b in zip(old.forms, new.forms, strict=True)):
        return False
    same_questions = all(set(old.items(n)) == set(new.items(n)) for n in range(len(old.forms)))
    if not same_questions or [f.answer for f in old.forms] == [f.answer for f in new.forms]:
        return False
    return any(_gist(old.question(item)) != _gist(new.question(item)) for item in old.all_items())


def _gist(question: Question) -> object:
    """Returns a value that is equal for two spellings of one key, ignoring the wrong choices."""
    return question.key and as_authored(question.key).model_dump(exclude={"choices"})


def _with_key_of(step: Step, fix: Step) -> Step:
    def key_of(form: Variant) -> dict[str, object]:
        return {name: getattr(form, name) for name in KEY_FIELDS}

    pairs = zip(step.variants, fix.variants, strict=True)
    variants = [old.model_copy(update=key_of(new)) for old, new in pairs]
    return step.model_copy(update={"variants": variants, **key_of(fix)})


def _marked_again(
    old: Family, new: Family, attempts: Sequence[StepRecord]
) -> Iterator[tuple[StepRecord, Mark]]:
    wrongly_refused = set()
    for record in (record for record in attempts if record.item and new.has(record.item)):
        item, text = record.item or "", record.text or ""
        was, now = old.question(item).mark(text), new.question(item).mark(text)
        # Tries made after being told that a right answer was wrong show nothing either way.
        if item in wrongly_refused:
            now = Mark(Outcome.UNGRADED)
        elif now.outcome is Outcome.CORRECT and (
            record.outcome is not Outcome.CORRECT or record.corrected_by
        ):
            wrongly_refused.add(item)
        overruled = record.corrected_by is not None and record.outcome not in (
            was.outcome,
            Outcome.UNGRADED,
        )
        if now.outcome is not record.outcome and not overruled:
            yield record, now
