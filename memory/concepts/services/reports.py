"""Folding a learner's reports, in order, into what they say of each concept."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches

from django.utils.translation import gettext as _
from pydantic import ValidationError

from learnmem.errors import NotFound
from learnmem.projects.schemas import GoalInfo
from learnmem.projects.services.goals import goals_of
from learnmem.schemas import JsonObject, Shape
from learnmem.vocabulary import Audience, Kind, Mode
from memory.concepts.schemas import ConceptAction, Confidence, Mastery
from memory.records.models import Record
from memory.records.services.lookup import active

PROFILE, SESSION = "profile", "session"
"""A report's `move` is one of these, or a `ConceptAction`."""
CORRECTED_TO = "\n→ "
"""It stands between the belief and the correction, in a misconception's text."""


class Details(Shape):
    """What a report holds besides its words."""

    mastery: Mastery | None = None
    confidence: Confidence | None = None
    imported: JsonObject | None = None
    """Its entry in a file, as it was written there, but for the words that are in `text`."""


@dataclass(frozen=True)
class Report:
    record: Record
    details: Details
    is_new: bool = False

    @property
    def text(self) -> str:
        return self.record.text or ""


@dataclass
class ConceptSummary:
    """Of one concept."""

    mastery: int | None = None
    confidence: Confidence | None = None
    reviews: list[Report] = field(default_factory=list)
    struggles: list[str] = field(default_factory=list)
    breakthroughs: list[str] = field(default_factory=list)
    links: dict[str, str] = field(default_factory=dict)


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def reports_in(project_id: str, audience: Audience) -> list[Report]:
    records = active(project_id, audience).filter(
        kind__in=(Kind.SELF_REPORT, Kind.NOTE), mode=Mode.MENTOR, contests=None
    )
    reports = []
    for record in records.order_by("occurred_at", "first_seq"):
        try:
            reports.append(Report(record, Details.model_validate(record.details or {})))
        except ValidationError:  # any program may write a record, and name this mode
            continue
    return reports


class ConceptReports:
    def __init__(self, project_id: str, reports: Iterable[Report]) -> None:
        self.goals = goals_of(project_id)
        self._named = {folded(goal.title): goal for goal in reversed(self.goals.values())}
        self.accounts: dict[str, ConceptSummary] = defaultdict(ConceptSummary)
        self.by_move: dict[str | None, list[Report]] = defaultdict(list)
        self.reports: list[Report] = []
        for report in reports:
            self.take(report)

    def take(self, report: Report) -> None:
        move, details = report.record.move, report.details
        self.reports.append(report)
        self.by_move[move].append(report)
        for account in (self.accounts[goal] for goal in report.record.goals):
            if move == ConceptAction.LINK:
                account.links[folded(report.text)] = report.text
            elif move == ConceptAction.UNLINK:
                account.links.pop(folded(report.text), None)
            elif move in (ConceptAction.ADD, ConceptAction.UPDATE):
                account.mastery = account.mastery if details.mastery is None else details.mastery
                account.confidence = details.confidence or account.confidence
                account.reviews.append(report)
            elif move in (ConceptAction.STRUGGLE, ConceptAction.BREAKTHROUGH):
                is_struggle = move == ConceptAction.STRUGGLE
                (account.struggles if is_struggle else account.breakthroughs).append(report.text)
                account.reviews.append(report)

    def add_goal(self, goal: GoalInfo) -> GoalInfo:
        self.goals[goal.id] = self._named[folded(goal.title)] = goal
        return goal

    def named(self, name: str) -> GoalInfo | None:
        return self._named.get(folded(name))

    def find(self, name: str, field: str) -> GoalInfo:
        if goal := self.named(name):
            return goal
        wanted = folded(name)
        close = get_close_matches(wanted, self._named, cutoff=0.7)
        close += [each for each in self._named if len(wanted) > 2 and wanted in each]
        names = " or ".join(
            f"“{self._named[each].title}”" for each in list(dict.fromkeys(close))[:3]
        )
        advice = _("Did you mean %s?") % names if names else _("Add it first.")
        raise NotFound(
            _("There is no concept “%(name)s”. %(advice)s") % {"name": name, "advice": advice},
            field,
        )

    def related_to(self, goal: GoalInfo) -> list[str]:
        """The learner's own links, which may be untracked or go in a circle, then any others."""
        own = self.accounts[goal.id].links
        others = (self.goals[each].title for each in goal.prerequisites)
        return [*own.values(), *(title for title in others if folded(title) not in own)]

    def resolution_of(self, misconception: Report) -> Report | None:
        resolutions = self.by_move[ConceptAction.RESOLVE]
        return next(
            (r for r in resolutions if misconception.record.lineage in r.record.about), None
        )

    def is_open(self, misconception: Report) -> bool:
        came_resolved = (misconception.details.imported or {}).get("resolved")
        return not came_resolved and not self.resolution_of(misconception)

    def open_misconceptions(self, goal: str) -> list[Report]:
        return [
            each for each in self.misconceptions_of(self.goals[goal].title) if self.is_open(each)
        ]

    def misconceptions_of(self, name: str) -> list[Report]:
        """One that was imported before its concept was tracked has only the name."""

        def names(held: Report) -> list[str]:
            imported = str((held.details.imported or {}).get("concept", ""))
            return [self.goals[goal].title for goal in held.record.goals] or [imported]

        held = self.by_move[ConceptAction.MISCONCEPTION]
        return [each for each in held if folded(name) in map(folded, names(each))]
