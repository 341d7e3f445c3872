"""Writing the JSON file of `student.py`, with each imported entry as it was spelled."""

from datetime import datetime
from zoneinfo import ZoneInfo

from learnmem import clock
from learnmem.projects.schemas import GoalInfo
from learnmem.schemas import JsonObject
from learnmem.workspaces.principal import Principal
from memory.concepts.schemas import ConceptAction as Action
from memory.concepts.services.concepts import open_reports
from memory.concepts.services.imports import BELIEF, LISTS
from memory.concepts.services.reports import CORRECTED_TO, PROFILE, SESSION, ConceptReports, Report


def export_concepts(actor: Principal, project_id: str) -> JsonObject:
    access, _audience, book = open_reports(actor, project_id)
    exporter = Exporter(book, ZoneInfo(access.project.timezone))
    whole = exporter.heading(access.project.created_at)
    tracked = [goal for goal in book.goals.values() if book.accounts[goal.id].reviews]
    whole["concepts"] = {goal.title: exporter.concept(goal) for goal in tracked}
    held = sorted(book.by_move[Action.MISCONCEPTION], key=_arrival)
    parts = {
        "sessions": [_with(r, notes=r.text) for r in sorted(book.by_move[SESSION], key=_arrival)],
        "misconceptions": [exporter.misconception(each) for each in held],
    }
    return whole | {name: part for name, part in parts.items() if part or name in whole}


def _arrival(report: Report) -> int:
    return report.record.first_seq


def _with(report: Report, **words: str) -> JsonObject:
    return (report.details.imported or {}) | {name: text for name, text in words.items() if text}


class Exporter:
    def __init__(self, book: ConceptReports, zone: ZoneInfo) -> None:
        self._book, self._zone = book, zone

    def heading(self, created_at: datetime) -> JsonObject:
        profiles, reports = self._book.by_move[PROFILE], self._book.reports
        began = self._written(created_at)
        metadata = {"created": began, "last_updated": began, "student_profile": ""}
        whole: JsonObject = {
            "schema_version": "1.0",
            "metadata": metadata,
            "concepts": {},
            "sessions": [],
        }
        whole = next(
            (dict(r.details.imported) for r in profiles[::-1] if r.details.imported), whole
        )
        metadata = dict(whole["metadata"]) if isinstance(whole.get("metadata"), dict) else {}
        for profile in (each for each in profiles if each.record.text is not None):
            metadata["student_profile"] = profile.text
        for change in [each for each in reports if each.details.imported is None][-1:]:
            metadata["last_updated"] = self._when(change)
        return whole | {"metadata": metadata}

    def concept(self, goal: GoalInfo) -> JsonObject:
        account = self._book.accounts[goal.id]
        first, last = account.reviews[0], account.reviews[-1]
        entry: JsonObject = {
            "mastery": None,
            "confidence": None,
            "first_encountered": self._when(first),
        }
        entry = next(
            (dict(r.details.imported) for r in account.reviews[::-1] if r.details.imported), entry
        )
        estimate = {"mastery": account.mastery, "confidence": account.confidence}
        entry |= {name: value for name, value in estimate.items() if value is not None}
        if last.details.imported is None:
            entry["last_reviewed"] = self._when(last)
        lists = (account.struggles, account.breakthroughs, self._book.related_to(goal))
        entry |= dict(zip(LISTS, lists, strict=True))
        return (
            entry | {"mastery": account.mastery or 0} if entry.get("mastery", 0) is None else entry
        )

    def misconception(self, held: Report) -> JsonObject:
        belief, _arrow, correction = held.text.partition(CORRECTED_TO)
        if held.details.imported is None:
            concept = next((self._book.goals[goal].title for goal in held.record.goals), "")
            entry: JsonObject = {"concept": concept, "belief": belief, "correction": correction}
            entry |= {"date_identified": self._when(held), "resolved": False, "date_resolved": None}
        else:
            spelled = next((n for n in BELIEF if held.details.imported.get(n) == ""), BELIEF[0])
            entry = _with(held, **{spelled: belief, "correction": correction})
        if resolution := self._book.resolution_of(held):
            entry |= {"resolved": True, "date_resolved": self._when(resolution)}
        return entry

    def _when(self, report: Report) -> str:
        return self._written(report.record.occurred_at or clock.now())

    def _written(self, moment: datetime) -> str:
        return moment.astimezone(self._zone).replace(tzinfo=None).isoformat(timespec="seconds")
