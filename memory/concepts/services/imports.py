"""Reading the JSON file of `student.py`. What is not understood is kept, for the export."""

import json
from collections import Counter
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _
from pydantic import ConfigDict, Field, ValidationError

from learnmem import clock
from learnmem.errors import Invalid, from_validation, inside
from learnmem.files.text import decode, read_json
from learnmem.projects.services.access import lock_project
from learnmem.schemas import Input, JsonObject, Name, Text
from learnmem.vocabulary import Kind, Topic
from learnmem.workspaces.principal import Grant, Principal
from memory.concepts.schemas import ConceptAction as Action
from memory.concepts.schemas import ConceptsChanged, Confidence, Mastery
from memory.concepts.services.changes import ReportWriter, estimate_in_words, report_writer
from memory.concepts.services.concepts import as_time
from memory.concepts.services.reports import CORRECTED_TO, PROFILE, SESSION, Details, Report, folded
from memory.records.schemas import LogDetails
from memory.records.services import keys

MOST_BYTES, MOST_ENTRIES = 5 * 2**20, 2000
LISTS = {
    "struggles": Action.STRUGGLE,
    "breakthroughs": Action.BREAKTHROUGH,
    "related_concepts": Action.LINK,
}
BELIEF = ("belief", "misconception")
"""As the program spells it, and as its paper does. Likewise `date_identified` and `date`."""


class Entry(Input):
    model_config = ConfigDict(extra="allow")


class FiledConcept(Entry):
    mastery: Mastery | None = None
    confidence: Confidence | None = None
    struggles: list[Text] = Field([], max_length=MOST_ENTRIES)
    breakthroughs: list[Text] = Field([], max_length=MOST_ENTRIES)
    related_concepts: list[Text] = Field([], max_length=MOST_ENTRIES)


class FiledMisconception(Entry):
    concept: Name
    belief: Text | None = None
    misconception: Text | None = None
    correction: Text = ""


class FiledSession(Entry):
    notes: Text | None = None
    concepts_covered: list[Text] = []


class FiledMetadata(Entry):
    student_profile: Text | None = None


class StudentFile(Entry):
    metadata: FiledMetadata = FiledMetadata()
    concepts: dict[str, FiledConcept] = Field(max_length=MOST_ENTRIES)
    misconceptions: list[FiledMisconception] = Field([], max_length=MOST_ENTRIES)
    sessions: list[FiledSession] = Field([], max_length=MOST_ENTRIES)


def import_concepts(actor: Principal, project_id: str, upload: bytes) -> ConceptsChanged:
    """It adds to what is there. An entry that came in before, or was forgotten, is passed over."""
    with lock_project(actor, project_id, Grant.OBSERVE, Grant.AUTHOR) as access, inside("file"):
        whole = _read(upload)
        with report_writer(access) as pen:
            importer = Importer(pen)
            importer.take_heading(whole)
            for name, entry in whole["concepts"].items():
                with inside(f"concepts.{name[:60]}"):
                    importer.take_concept(name, entry)
            for part, take in (
                ("misconceptions", importer.take_misconception),
                ("sessions", importer.take_session),
            ):
                for index, entry in enumerate(whole.get(part, [])):
                    with inside(f"{part}[{index}]"):
                        take(entry)
    saved = importer.saved
    counts = {
        "concepts": saved[Action.ADD],
        "beliefs": saved[Action.MISCONCEPTION],
        "sessions": saved[SESSION],
    }
    told = _("Imported concepts: %(concepts)d, beliefs: %(beliefs)d, sessions: %(sessions)d.")
    results = [told % counts if saved else _("All of it was already here.")]
    if importer.unread_dates:
        notice = _("Dates such as “%s” are not like 2026-03-01, so those entries count as today’s.")
        results.append(notice % importer.unread_dates[0])
    return ConceptsChanged(results=results)


def _read(upload: bytes) -> JsonObject:
    if len(upload) > MOST_BYTES:
        raise Invalid(_("It is past the limit of %d MB.") % (MOST_BYTES // 2**20))
    whole: JsonObject = read_json(decode(upload))
    if not isinstance(whole, dict):
        raise Invalid(_("It is not a student model, which is a JSON object with `concepts`."))
    try:
        StudentFile.model_validate(whole)
    except ValidationError as error:
        raise from_validation(error.errors()[0]) from None
    for name, uses in Counter(map(folded, whole["concepts"])).items():
        if uses > 1:
            raise Invalid(_("Two of them are named “%s”.") % name, "concepts")
    return whole


def _without(entry: JsonObject, *words: str) -> JsonObject:
    """Each name stays, which shows how the entry spelled it."""
    return {name: "" if name in words and value else value for name, value in entry.items()}


class Importer:
    def __init__(self, pen: ReportWriter) -> None:
        self.pen, self._zone = pen, ZoneInfo(pen.access.project.timezone)
        self.saved: Counter[str] = Counter()
        self.unread_dates: list[str] = []
        self._met: Counter[str] = Counter()

    def take_heading(self, whole: JsonObject) -> None:
        metadata = whole.get("metadata", {})
        kept = _without(whole, "concepts", "misconceptions", "sessions")
        kept["metadata"] = _without(metadata, "student_profile")
        note = {
            "kind": Kind.NOTE,
            "topic": Topic.BACKGROUND,
            "text": metadata.get("student_profile"),
        }
        self._write(PROFILE, Details(imported=kept), metadata.get("last_updated"), note)

    def take_concept(self, name: str, entry: JsonObject) -> None:
        if not 0 < len(name.strip()) <= 200:
            raise Invalid(_("A name has from 1 to 200 characters."))
        goal, at = self.pen.goal_for(name), entry.get("last_reviewed")
        estimate = {field: entry.get(field) for field in ("mastery", "confidence")}
        text = f"{goal.title}: {estimate_in_words(**estimate)}"
        details = Details(imported=_without(entry, *LISTS), **estimate)
        self._write(Action.ADD, details, at, {"text": text, "goals": [goal.id]})
        account = self.pen.book.accounts[goal.id]
        known = {*account.struggles, *account.breakthroughs}
        for part, move in LISTS.items():
            for text in (each for each in entry.get(part, []) if each not in known):
                self._write(move, Details(imported={}), at, {"text": text, "goals": [goal.id]})

    def take_misconception(self, entry: JsonObject) -> None:
        belief = next((entry[name] for name in BELIEF if entry.get(name)), None)
        if not belief:
            raise Invalid(_("This field is required."), "belief")
        goal = self.pen.book.named(entry["concept"])
        if held := self._already_held(entry["concept"], belief):
            if entry.get("resolved") and self.pen.book.is_open(held):
                resolution = {"text": _("No longer believes this."), "goals": held.record.goals}
                resolution["cites"] = [held.record.id]
                self._write(
                    Action.RESOLVE, Details(imported={"of": held.record.id}), None, resolution
                )
            return
        text = f"{belief}{CORRECTED_TO}{entry.get('correction', '')}"
        spelled = next(name for name in BELIEF if entry.get(name))
        details = Details(imported=_without(entry, spelled, "correction"))
        fields = {"text": text, "goals": [goal.id] if goal else []}
        self._write(
            Action.MISCONCEPTION, details, entry.get("date_identified") or entry.get("date"), fields
        )

    def _already_held(self, concept: str, belief: str) -> Report | None:
        """A belief may come back, so the file's second mention goes with the second one here."""
        same = [
            each
            for each in self.pen.book.misconceptions_of(concept)
            if not each.is_new and folded(each.text.partition(CORRECTED_TO)[0]) == folded(belief)
        ]
        self._met[named := f"{folded(concept)}\0{folded(belief)}"] += 1
        return next(iter(same[self._met[named] - 1 :]), None)

    def take_session(self, entry: JsonObject) -> None:
        covered = filter(None, map(self.pen.book.named, entry.get("concepts_covered", [])))
        minutes = entry.get("duration_minutes")
        fields = {
            "kind": Kind.NOTE,
            "topic": Topic.LOG,
            "text": entry.get("notes"),
            "goals": [goal.id for goal in covered][:50],
            "log": LogDetails(
                minutes=minutes if type(minutes) is int and 0 < minutes <= 1440 else None
            ),
        }
        self._write(SESSION, Details(imported=_without(entry, "notes")), entry.get("date"), fields)

    def _write(self, move: str, details: Details, written_at: object, fields: JsonObject) -> None:
        said = json.dumps(
            [move, details.imported, fields.get("text"), fields.get("goals")], sort_keys=True
        )
        self._met[said] += 1
        sealed = keys.Sealed(self.pen.ledger.seal("student", said, str(self._met[said])), "")
        if keys.already_saved(self.pen.ledger, sealed):
            return
        at = as_time(written_at, self._zone)
        if written_at and not at:
            self.unread_dates.append(ascii(written_at).strip("'")[:40])
        try:
            self.pen.write(sealed, move, details, at and min(at, clock.now()), **fields)
        except ValidationError as error:
            raise from_validation(error.errors()[0]) from None
        self.saved[move] += 1
