"""Writing the JSON file of `student.py`, with each imported entry as it was spelled."""

from datetime import datetime
from zoneinfo import ZoneInfo

from learnmem import clock
from learnmem.projects.schemas import GoalInfo
from learnmem.schemas import JsonObject
from learnmem.workspaces.principal import Principal
from memory.concepts.schemas import ConceptAction
from memory.concepts.services.concepts import open_reports
from memory.concepts.services.imports import BELIEF, LISTS
from memory.concepts.services.reports import CORRECTED_TO, PROFILE, SESSION, ConceptReports, Report


def export_concepts(actor: Principal, project_id: str) -> JsonObject:
    access, _audience, reports = open_reports(actor, project_id)
    exporter = Exporter(reports, ZoneInfo(access.project.timezone))
    document = exporter.heading(access.project.created_at)
    tracked = [goal for goal in reports.goals.values() if reports.summaries[goal.id].reviews]
    document["concepts"] = {goal.title: exporter.concept(goal) for goal in tracked}
    held = sorted(reports.by_move[ConceptAction.MISCONCEPTION], key=_arrival)
    sessions = sorted(reports.by_move[SESSION], key=_arrival)
    parts = {
        "sessions": [_imported_entry(each, notes=each.text) for each in sessions],
        "misconceptions": [exporter.misconception(each) for each in held],
    }
    return document | {name: part for name, part in parts.items() if part or name in document}


def _arrival(report: Report) -> int:
    return report.record.first_seq


def _imported_entry(report: Report, **words: str) -> JsonObject:
    return (report.details.imported or {}) | {name: text for name, text in words.items() if text}


class Exporter:
    def __init__(self, reports: ConceptReports, zone: ZoneInfo) -> None:
        self._reports, self._zone = reports, zone

    def heading(self, created_at: datetime) -> JsonObject:
        profiles = self._reports.by_move[PROFILE]
        began = self._local_time(created_at)
        metadata = {"created": began, "last_updated": began, "student_profile": ""}
        document: JsonObject = {
            "schema_version": "1.0",
            "metadata": metadata,
            "concepts": {},
            "sessions": [],
        }
        document = next(
            (dict(r.details.imported) for r in profiles[::-1] if r.details.imported), document
        )
        metadata = dict(document["metadata"]) if isinstance(document.get("metadata"), dict) else {}
        if any(each.record.text is not None for each in profiles):
            metadata["student_profile"] = self._reports.profile
        if changes := [each for each in self._reports.in_order if each.details.imported is None]:
            metadata["last_updated"] = self._time_of(changes[-1])
        return document | {"metadata": metadata}

    def concept(self, goal: GoalInfo) -> JsonObject:
        summary = self._reports.summaries[goal.id]
        first, last = summary.reviews[0], summary.reviews[-1]
        entry: JsonObject = {
            "mastery": None,
            "confidence": None,
            "first_encountered": self._time_of(first),
        }
        entry = next(
            (dict(r.details.imported) for r in summary.reviews[::-1] if r.details.imported), entry
        )
        estimate = {"mastery": summary.mastery, "confidence": summary.confidence}
        entry |= {name: value for name, value in estimate.items() if value is not None}
        if last.details.imported is None:
            entry["last_reviewed"] = self._time_of(last)
        lists = (summary.struggles, summary.breakthroughs, self._reports.related_to(goal))
        entry |= dict(zip(LISTS, lists, strict=True))
        if entry.get("mastery", 0) is None:
            entry["mastery"] = 0
        return entry

    def misconception(self, held: Report) -> JsonObject:
        belief, _arrow, correction = held.text.partition(CORRECTED_TO)
        if held.details.imported is None:
            concept = next((self._reports.goals[goal].title for goal in held.record.goals), "")
            entry: JsonObject = {"concept": concept, "belief": belief, "correction": correction}
            entry |= {
                "date_identified": self._time_of(held),
                "resolved": False,
                "date_resolved": None,
            }
        else:
            spelled = next((n for n in BELIEF if held.details.imported.get(n) == ""), BELIEF[0])
            entry = _imported_entry(held, **{spelled: belief, "correction": correction})
        if resolution := self._reports.resolution_of(held):
            entry |= {"resolved": True, "date_resolved": self._time_of(resolution)}
        return entry

    def _time_of(self, report: Report) -> str:
        return self._local_time(report.record.occurred_at or clock.now())

    def _local_time(self, moment: datetime) -> str:
        return moment.astimezone(self._zone).replace(tzinfo=None).isoformat(timespec="seconds")
