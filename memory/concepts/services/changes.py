"""Saving what a learner says of their concepts. A request is saved whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count

from django.utils.translation import gettext as _

from learnmem.errors import Conflict, Invalid, inside
from learnmem.projects.schemas import GoalChanges, GoalInfo, NewGoal
from learnmem.projects.services.access import Access, lock_project, open_project
from learnmem.projects.services.goals import change_goal, create_goal
from learnmem.vocabulary import Audience, GoalKind, Kind, Mode, Topic
from learnmem.workspaces.principal import Grant, Principal
from memory.concepts.schemas import ConceptAction as Action
from memory.concepts.schemas import ConceptChange, ConceptChanges, ConceptsChanged
from memory.concepts.services.reports import (
    CORRECTED_TO,
    PROFILE,
    ConceptReports,
    Details,
    Report,
    folded,
    reports_in,
)
from memory.intake.services.drafter import Drafter
from memory.intake.services.writer import Writer, writer_for
from memory.records.schemas import Observation
from memory.records.services import keys
from memory.safety.services.concerns import (
    WorryingWords,
    concern_if_refused,
    raise_concern,
    worry_in,
)

MOST_PREREQUISITES = 50
NEEDED = {
    Action.ADD: ("mastery", "confidence"),
    Action.STRUGGLE: ("text",),
    Action.BREAKTHROUGH: ("text",),
    Action.LINK: ("related",),
    Action.UNLINK: ("related",),
    Action.MISCONCEPTION: ("text", "correction"),
    Action.RESOLVE: ("index",),
}


class ReportWriter:
    """Writes reports into a notebook, which then reads as if they were saved."""

    def __init__(self, access: Access, writer: Writer) -> None:
        self.access, self.ledger, self._writer = access, writer.ledger, writer
        # Someone who may not read must not learn from a refusal what adults have hidden.
        audience = Audience.ADULTS if Grant.READ in access.grants else Audience.EVERYONE
        self.book = ConceptReports(access.project.id, reports_in(access.project.id, audience))
        self._drafter = Drafter(access)

    def goal_for(self, name: str) -> GoalInfo:
        if known := self.book.named(name):
            return known
        new = NewGoal(title=name, kind=GoalKind.CONCEPT)
        return self.book.add_goal(create_goal(self.access.actor, self.access.project.id, new))

    def write(
        self,
        sealed: keys.Sealed,
        move: str,
        details: Details,
        at: datetime | None = None,
        **fields: object,
    ) -> None:
        seen = Observation.model_validate(
            {"key": "-", "kind": Kind.SELF_REPORT, "mode": Mode.MENTOR, "move": move}
            | {"details": details.model_dump(exclude_none=True) or None, **fields}
            | {"occurred_at": self._drafter.in_utc(at)}
        )
        self.book.take(
            Report(self._writer.append(self._drafter.draft(seen, sealed)), details, True)
        )


@contextmanager
def report_writer(access: Access) -> Iterator[ReportWriter]:
    with writer_for(access.project) as writer:
        pen = ReportWriter(access, writer)
        yield pen
    if Grant.AUTHOR in access.grants:
        _links_to_prerequisites(access, pen.book)


def change_concepts(
    actor: Principal, project_id: str, request: ConceptChanges, session: str | None = None
) -> ConceptsChanged:
    """A learner reports on the goals that there are. A new concept takes `author` as well."""
    access = open_project(actor, project_id, any_of=(Grant.OBSERVE, Grant.LEARN))
    is_learner = Grant.LEARN in access.grants and not actor.is_signed_in_adult
    typed = [request.profile or "", *map(_typed_in, request.changes)]
    worries = [worry_in(actor, project_id, text) if is_learner else None for text in typed]
    cares = [
        raise_concern(actor, project_id, worry, WorryingWords(request.key, text, session)).care
        for text, worry in zip(typed, worries, strict=True)
        if worry
    ]
    changes = [c for c, worry in zip(request.changes, worries[1:], strict=True) if not worry]
    rest = {"profile": None if worries[0] else request.profile, "changes": changes}
    text, worry = next((pair for pair in zip(typed, worries, strict=True) if pair[1]), ("", None))
    with concern_if_refused(actor, project_id, worry, WorryingWords(request.key, text, session)):
        results = _save(actor, project_id, request.model_copy(update=rest), session)
    return ConceptsChanged(results=results, concern=bool(cares), care=next(iter(cares), None))


def _typed_in(change: ConceptChange) -> str:
    new_name = change.concept if change.action is Action.ADD else None
    return "\n".join(filter(None, [new_name, change.text, change.correction, change.place]))


def _save(
    actor: Principal, project_id: str, request: ConceptChanges, session: str | None
) -> list[str]:
    with (
        lock_project(actor, project_id, any_of=(Grant.OBSERVE, Grant.LEARN)) as access,
        report_writer(access) as pen,
    ):
        first = keys.seal(pen.ledger, access, request.key, request, "concepts")
        if keys.already_saved(pen.ledger, first):
            return [_("This was already saved.")]
        seals, results = _seals(pen, first), []
        if request.profile is not None:
            note = {"kind": Kind.NOTE, "topic": Topic.BACKGROUND, "text": request.profile}
            pen.write(next(seals), PROFILE, Details(), **note)  # type: ignore[arg-type]
            results.append(_("Saved your profile."))
        for index, change in enumerate(request.changes):
            with inside(f"changes[{index}]"):
                results.append(_apply(pen, change, seals, session))
        return results


def _seals(pen: ReportWriter, first: keys.Sealed) -> Iterator[keys.Sealed]:
    """The request's key goes on its first record, and each later one gets a key made from that."""
    yield first
    for number in count():
        yield keys.Sealed(pen.ledger.seal("part", first.key, str(number)), "")


def _apply(
    pen: ReportWriter, change: ConceptChange, seals: Iterator[keys.Sealed], session: str | None
) -> str:
    action, book = change.action, pen.book
    for name in NEEDED.get(action, ()):
        if getattr(change, name) is None:
            raise Invalid(_("This field is required for %s.") % action, name)
    goal = (
        pen.goal_for(change.concept)
        if action is Action.ADD
        else book.find(change.concept, "concept")
    )
    text, said = _worded(book, goal, change)
    if text is not None:
        held = (
            book.open_misconceptions(goal.id)[change.index or 0 :]
            if action is Action.RESOLVE
            else []
        )
        is_estimate = action in (Action.ADD, Action.UPDATE)
        details = (
            Details(mastery=change.mastery, confidence=change.confidence)
            if is_estimate
            else Details()
        )
        fields = {"text": text, "goals": [goal.id], "session": session}
        pen.write(
            next(seals), action, details, None, cites=[r.record.id for r in held[:1]], **fields
        )
    return f"{goal.title}: {said}"


def _worded(book: ConceptReports, goal: GoalInfo, change: ConceptChange) -> tuple[str | None, str]:
    """The report's text, or None if it would add nothing. Also what to tell the learner."""
    account, action = book.accounts[goal.id], change.action
    if action in (Action.ADD, Action.UPDATE):
        if action is Action.ADD and account.mastery is not None:
            raise Conflict(_("“%s” is already tracked. Update it.") % goal.title, "concept")
        if change.mastery is None and change.confidence is None:
            raise Invalid(_("Give a mastery or a confidence."), "mastery")
        mastery = account.mastery if change.mastery is None else change.mastery
        said = estimate_in_words(mastery, change.confidence or account.confidence)
        return f"{goal.title}: {said}", said
    if action in (Action.LINK, Action.UNLINK):
        return _link(book, goal, action, change.related or "")
    if action is Action.RESOLVE:
        still_open = len(book.open_misconceptions(goal.id))
        if (change.index or 0) >= still_open:
            raise Invalid(_("It has %d open misconceptions, counted from 0.") % still_open, "index")
        return _("No longer believes this."), _("resolved the misconception.")
    if action is Action.MISCONCEPTION:
        beliefs = (r.text.partition(CORRECTED_TO)[0] for r in book.open_misconceptions(goal.id))
        if folded(change.text or "") in map(folded, beliefs):
            return None, _("that misconception is already noted.")
        return f"{change.text}{CORRECTED_TO}{change.correction}", _("noted the misconception.")
    text = f"{change.text} ({change.place})" if change.place else change.text
    if text in (account.struggles if action is Action.STRUGGLE else account.breakthroughs):
        return None, _("that %s is already noted.") % action
    return text, _("noted the %s.") % action


def estimate_in_words(mastery: int | None, confidence: str | None) -> str:
    parts = [
        *([_("own estimate %d out of 100") % mastery] if mastery is not None else []),
        *([_("%s confidence") % confidence] if confidence else []),
    ]
    return f"{', '.join(parts) or _('no estimate')}."


def _link(
    book: ConceptReports, goal: GoalInfo, action: Action, name: str
) -> tuple[str | None, str]:
    other = book.named(name)
    name = other.title if other else name
    is_linked = folded(name) in map(folded, book.related_to(goal))
    if action is Action.UNLINK:
        return (
            (name, _("unlinked “%s”.") % name)
            if is_linked
            else (None, _("it has no link to “%s”.") % name)
        )
    if other and other.id == goal.id:
        raise Invalid(_("A concept cannot build on itself."), "related")
    if is_linked:
        return None, _("it is already linked to “%s”.") % name
    return name, (
        _("linked to “%s”.") if other else _("linked to “%s”, which is not tracked yet.")
    ) % name


def _links_to_prerequisites(access: Access, book: ConceptReports) -> None:
    """So that the map and review know of them. One that would close a circle stays a mere link."""
    fresh = [report.record for report in book.reports if report.is_new]
    added = {folded(book.goals[g].title) for r in fresh if r.move == Action.ADD for g in r.goals}
    for goal in list(book.goals.values()):
        changed = {
            folded(r.text or "")
            for r in fresh
            if r.move in (Action.LINK, Action.UNLINK) and goal.id in r.goals
        }
        links = book.accounts[goal.id].links
        for name in sorted(changed | (added & links.keys())):
            if (other := book.named(name)) and (other.id in goal.prerequisites) != (name in links):
                wanted = [each for each in goal.prerequisites if each != other.id]
                wanted += [other.id] * (name in links)
                changes = GoalChanges(
                    expected_version=goal.version, prerequisites=wanted[:MOST_PREREQUISITES]
                )
                with suppress(Invalid):
                    goal = change_goal(access.actor, access.project.id, goal.id, changes)
