"""The answer box that the learner's page and the preview share."""

from collections.abc import Sequence

from django.http import HttpRequest


def typed(request: HttpRequest) -> str:
    """An order arrives as one value for each place."""
    return "\n".join(request.POST.getlist("text"))


def places(text: str, choices: Sequence[str]) -> list[str]:
    picked = [line.strip() for line in text.split("\n")]
    return [*picked, *[""] * len(choices)][: len(choices)]
