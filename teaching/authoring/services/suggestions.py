"""What a learner's memory suggests for a draft, each with its evidence."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from learnmem.errors import Invalid
from learnmem.projects.services.access import open_project
from learnmem.projects.services.goals import goals_of
from learnmem.vocabulary import Level, Retention, Transfer
from learnmem.workspaces.principal import Grant, Principal
from memory import service as memory
from memory.service import Briefing, State
from teaching.activities.services.versions import known_goals
from teaching.authoring.schemas import Advice, Suggestion
from teaching.authoring.services.access import open_draft
from teaching.authoring.services.drafts import content_of
from teaching.review.services.checks import settings_met
from teaching.review.services.openings import CITED


def suggest(actor: Principal, draft_id: str, project_id: str | None = None) -> list[Suggestion]:
    """Returns suggestions from the memory of `project_id`, or else of the draft's own Project."""
    draft = open_draft(actor, draft_id)
    if not (project_id := project_id or draft.project_id):
        raise Invalid(_("Say which learner’s Project to draw on."), "project")
    open_project(actor, project_id, Grant.READ)
    content = content_of(draft)
    known, goals = known_goals(project_id, content), goals_of(project_id)
    briefing = memory.briefing(actor, project_id)  # read last, so that it has each of those goals
    taught = list(dict.fromkeys(known.values()))
    beneath = {
        known[key]: goal.title
        for goal in content.goals.values()
        for key in goal.prerequisites
        if key in known
    } | {before: goals[goal].title for goal in taught for before in goals[goal].prerequisites}
    check = _("Put a short check on this before the steps on “%s”, which builds on it.")
    states = briefing.states
    return [
        *(
            _suggestion(Advice.PREREQUISITE, states[before], check % title)
            for before, title in beneath.items()
            if states[before].level.rank < Level.ON_OWN.rank
            or states[before].is_stale
            or states[before].retention is Retention.LAPSED
        ),
        *(each for goal in taught for each in _difficulty(states[goal], briefing)),
        *(each for goal in taught for each in _where_to_observe(states[goal], briefing)),
        *(
            _suggestion(
                Advice.OBSERVE,
                states[due.goal],
                _("This draft could bring it back. %s") % due.reason,
            )
            for due in briefing.due
            if due.goal not in (*taught, *beneath) and not due.project
        ),
    ]


def _suggestion(about: Advice, state: State, text: str, *more: str) -> Suggestion:
    return Suggestion(
        about=about,
        goal=state.goal,
        title=state.title,
        text=text,
        reason=state.because,
        evidence=[*more, *state.evidence[-CITED:]],
    )


def _difficulty(state: State, briefing: Briefing) -> Iterator[Suggestion]:
    text = {
        Level.NOT_YET: _(
            "Start easier: small numbers, one idea at a time, and a worked example among the hints."
        ),
        Level.WITH_HELP: _(
            "Keep to the same difficulty, and end with a step that asks for an answer without help."
        ),
        Level.GETTING_THERE: _(
            "Keep to the same difficulty, with a few more to try alone until it is steady."
        ),
        Level.ON_OWN: _("Make it a little harder, and allow only the gentler hints."),
        Level.SECURE: _("Skip the easy practice. Let them use it in something that they make."),
    }.get(state.level)
    if state.is_stale:
        text = _("This level is old, so start with a short check before you build on it.")
    if text:
        yield _suggestion(Advice.DIFFICULTY, state, text)
    for guess in (guess for guess in briefing.misconceptions if state.goal in guess.goals):
        text = _("Add this as a known wrong answer, with feedback of its own. %s") % guess.text
        yield _suggestion(Advice.DIFFICULTY, state, text, guess.id)


def _where_to_observe(state: State, briefing: Briefing) -> Iterator[Suggestion]:
    if state.level.rank < Level.WITH_HELP.rank:
        return
    if state.retention is not Retention.SHOWN:
        text = _("Ask it early, before any teaching: it has not been shown after a break.")
        yield _suggestion(Advice.OBSERVE, state, text)
    met = sorted(filter(None, settings_met(state.goal, briefing)))
    if state.transfer is not Transfer.SHOWN:
        text = _("Ask it in a new situation, to see if it carries over.")
        known = _("They have met: %s.") % ", ".join(met) if met else ""
        yield _suggestion(Advice.OBSERVE, state, f"{text} {known}".strip())
