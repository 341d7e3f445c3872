"""Chooses how a session's first step opens, and says why."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from learnmem.vocabulary import Mode, Outcome
from memory.service import Briefing, State
from teaching.review.rules.approaches import choice_in, track_records
from teaching.review.rules.first_step import Facts, Opening, OpeningReason, opening_for
from teaching.steps.states import StepState

CITED = 3
"""How many of a goal's latest records a reason cites."""

WAYS = {
    Mode.WORKED_EXAMPLE: gettext_lazy("a worked example"),
    Mode.DIRECT: gettext_lazy("an explanation"),
    Mode.SOCRATIC: gettext_lazy("a guiding question"),
    Mode.INQUIRY: gettext_lazy("exploring on their own"),
    Mode.PBL: gettext_lazy("a link to the project"),
    Mode.TEACH_BACK: gettext_lazy("teaching it back"),
}
REASONS = {
    OpeningReason.CHOSEN: gettext_lazy("An adult chose to start with %(way)s."),
    OpeningReason.CHOSEN_BUT_UNAVAILABLE: gettext_lazy(
        "An adult chose to start with %(way)s, but this step has none within the help that is "
        "allowed, so they try first."
    ),
    OpeningReason.CHOSEN_AND_HAD: gettext_lazy(
        "An adult chose to start with %(way)s. They have got this step right with help, so now "
        "they try it alone first."
    ),
    OpeningReason.NOTHING_SEEN: gettext_lazy(
        "Nothing has been seen on this goal yet, so they try it first."
    ),
    OpeningReason.SAME_MISTAKE: gettext_lazy(
        "The same mistake keeps coming up, so the approach is explained before they try."
    ),
    OpeningReason.STUCK: gettext_lazy(
        "Several tries have not gone right, so a worked example comes first."
    ),
    OpeningReason.OTHERS_AVOIDED: gettext_lazy(
        "The usual help was ruled out by an adult, or was seldom followed by a right try, so they "
        "get %(way)s."
    ),
    OpeningReason.NEARLY: gettext_lazy(
        "It is not yet steady without help, so they try first and the hints ask questions."
    ),
    OpeningReason.MANAGES_ALONE: gettext_lazy(
        "They have managed this alone, so they get on with the project and the hints stay light."
    ),
}


def opening_of(first: StepState, weakest: State, briefing: Briefing) -> Opening:
    step, cap = first.family.step, min(first.family.step.most_help, briefing.max_rung)
    return opening_for(
        Facts(
            weakest.level,
            tuple(weakest.evidence[-CITED:]),
            misses=briefing.misses.get(weakest.goal, 0),
            same_mistake=tuple(r.id for r in briefing.misconceptions if weakest.goal in r.goals),
            rungs=frozenset(r for r in first.question.hints if step.answer and r <= cap),
            choice=choice_in(briefing.directions, step.all_goals),
            track_records=track_records(briefing.experience, [weakest.goal]),
            was_right_with_help=any(r.outcome is Outcome.CORRECT for r in first.records),
        )
    )


def reason_for(opening: Opening) -> str:
    way, best = WAYS[opening.mode], opening.track_record
    if best is None:
        return REASONS[opening.why] % {"way": way}
    if opening.rung:
        plan = _("It is not going right yet, so %(way)s comes first.")
    else:
        plan = _("They try first, and the tutor helps with %(way)s.")
    if best.record is None:  # no figure from another Project is kept in this one
        return f"{plan} {_('That has gone well in another Project.')}" % {"way": way}
    counts = _("After that, the next try has been right %(right)d times of %(tried)d.")
    return f"{plan} {counts}" % {"way": way, "right": best.right, "tried": best.tried}
