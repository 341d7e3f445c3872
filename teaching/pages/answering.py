"""The answer box that the learner's page and the previews share."""

from collections.abc import Callable, Sequence

from django.http import HttpRequest
from django.utils.translation import gettext as _

from learnmem.errors import NotFound
from teaching.shapes import ActivityInfo, PlanKind, Previewed, TrialAnswer


def typed(request: HttpRequest) -> str:
    """An order arrives as one value for each place."""
    return "\n".join(request.POST.getlist("text")).replace("\r\n", "\n")


def places(text: str, choices: Sequence[str]) -> list[str]:
    picked = [line.strip() for line in text.split("\n")]
    return [*picked, *[""] * len(choices)][: len(choices)]


def previewing(
    request: HttpRequest, shown: ActivityInfo, number: int, mark: Callable[[TrialAnswer], Previewed]
) -> dict[str, object]:
    if not 1 <= number <= len(shown.steps):
        raise NotFound(_("This activity has no step %s.") % number)
    step, text = shown.steps[number - 1], typed(request)
    taught = (
        s
        for s in shown.steps
        if s.milestone_number == step.milestone_number and s.role != "warm_up"
    )
    return {
        "activity": shown,
        "number": number,
        "step": step,
        "lesson": shown.milestones[step.milestone_number],
        "is_course": shown.kind is PlanKind.COURSE,
        "opens_milestone": step == next(taught, None),
        "text": text,
        "order": places(text, step.choices),
        "result": mark(TrialAnswer(step=step.id, text=text)) if request.method == "POST" else None,
    }
