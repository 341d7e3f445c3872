"""Ending notes and inferences: by a date, by a replacement, or by an adult's instruction.

What has ended was true once. It keeps its id, its words and its status, and gains `valid_until`.
It stays ended whatever becomes of the record that ended it, until someone makes it current again.
"""

from collections.abc import Iterable
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from django.dispatch import Signal
from django.utils.translation import gettext as _

from learnmem import clock
from learnmem.audit.services import Action, record_act
from learnmem.errors import Conflict, Forbidden, Invalid, NotFound
from learnmem.projects.models import Project
from learnmem.projects.services.access import Access
from learnmem.schemas import JsonObject
from learnmem.text.notes import contradicts
from learnmem.vocabulary import OPEN_STAGES, Audience, Channel, Kind, Stage, Status, Theme, Topic
from learnmem.workspaces.principal import Grant
from memory.intake.services.writer import Writer
from memory.records.models import Record
from memory.records.schemas import Observation
from memory.records.services.lookup import active, audience_of, find_records, not_ended
from memory.records.services.statements import is_an_adults, statement_of

MOST_COMPARED = 200

conclusion_changed = Signal()
"""Sent with `ledger`, `subject` and `has_ended`, when someone ends or resumes a conclusion."""


class Endings:
    """Applies what the observations of one write end. The caller holds the lock."""

    def __init__(self, access: Access, writer: Writer) -> None:
        self.access, self.writer = access, writer
        self._ended: list[Record] = []
        self._guesses: list[Record] = []
        self._instructions: list[Record] = []

    def apply(self, observation: Observation, record: Record) -> None:
        """Call it once `record` is appended."""
        if observation.valid_until:
            require_can_end(record, "valid_until")
            until = checked_end(self.writer.project, record, observation.valid_until, record)
            set_end(record, until, record.lineage)
        if observation.supersedes:
            old = self._target(observation.supersedes, record, "supersedes")
            record.replaces = old.id
            if old.audience == Audience.ADULTS and "audience" not in observation.model_fields_set:
                record.audience = Audience.ADULTS
            self._end(old, record)
        for named in dict.fromkeys(observation.sets_aside):
            guess = self._target(named, record, "sets_aside")
            if guess.kind != Kind.INFERENCE or not is_instruction(record):
                raise Invalid(
                    _("Only an instruction can set a record aside, and only a guess."), "sets_aside"
                )
            self._end(guess, record)
        if is_instruction(record):
            self._instructions.append(record)
        elif record.kind == Kind.INFERENCE:
            self._guesses.append(record)

    def finish(self) -> None:
        """Sets aside the guesses that were not named, and journals all that the write ended."""
        for instruction in self._instructions:
            self._ended += set_aside_contradicted(self.access, self.writer, instruction)
        if self._guesses:
            new = [each for each in self._instructions if not each.has_ended]
            standing = [*new, *_instructions_in(self.writer.project.id)]
            for guess in self._guesses:
                _set_aside_if_contradicted(guess, standing)
        journal(self.access, self._ended)

    def _target(self, record_id: str, by: Record, field: str) -> Record:
        """Returns the current version of the named record, if the writer of `by` may end it."""
        project_id = self.writer.project.id
        named = find_records(project_id, [record_id], field)[record_id]
        old = Record.objects.filter(lineage=named.lineage).latest("seq")
        may_end = _may_end(self.access, old, by)
        if _is_hidden(self.access, old) and not may_end:
            raise NotFound(_("This Project has no record %s.") % record_id, field)
        if old.status != Status.ACTIVE:
            raise Conflict(_("This record is already %s.") % old.status, field)
        require_can_end(old, field)
        if not may_end:
            raise Forbidden(_("Ending what someone else wrote needs the grant correct."), field)
        if old.kind == Kind.NOTE and old.replaced_by:
            raise Conflict(_("This note has already been replaced."), field)
        return old

    def _end(self, old: Record, by: Record) -> None:
        if not old.replaced_by:
            end_because_of(self.writer, old, by)
            self._ended.append(old)


def is_instruction(record: Record) -> bool:
    """Whether an adult gave it as an instruction, in person or through a token."""
    return record.kind == Kind.NOTE and record.topic == Topic.INSTRUCTION and is_an_adults(record)


def require_can_end(record: Record, field: str) -> None:
    if record.kind not in (Kind.NOTE, Kind.INFERENCE):
        raise Invalid(_("Only a note or an inference can end."), field)
    if record.topic == Topic.LOG:
        raise Invalid(_("A log entry says what happened, and does not end. Correct it."), field)


def checked_end(project: Project, record: Record, given: datetime, first: Record) -> datetime:
    """Returns `given` in UTC, and not before the record began. `first` is its first version.

    An undated record says only when it was written down, so it may have ended before that.
    """
    zone, start = ZoneInfo(project.timezone), _start(record)
    until = given.replace(tzinfo=given.tzinfo or zone).astimezone(UTC)
    if until >= start or record.occurred_at == first.recorded_at:
        return until
    if until.astimezone(zone).date() < (day := start.astimezone(zone).date()):
        raise Invalid(_("It cannot end before it began, on %s.") % day, "valid_until")
    return start


def end_made_by(replacement: Record, old: Record) -> datetime:
    """Returns the replacement's date, kept between the start of `old` and the present."""
    return min(max(_start(replacement), _start(old)), clock.now())


def set_end(record: Record, until: datetime | None, by: str | None) -> None:
    """Changes the record in memory. With no date, it is current again."""
    record.valid_until, record.ended_by = until, by
    if record.stage and record.has_ended == Stage(record.stage).is_open:
        record.stage = Stage.ENDED if record.has_ended else Stage.HYPOTHESIS


def end_because_of(writer: Writer, old: Record, by: Record) -> None:
    until = end_made_by(by, old)
    end_in_place(writer, old, min(until, old.valid_until or until), by.lineage)


def end_in_place(writer: Writer, record: Record, until: datetime | None, by: str | None) -> None:
    set_end(record, until, by)
    record.save(update_fields=["valid_until", "ended_by", "stage"])
    after_ending(writer, record)


def after_ending(writer: Writer, record: Record) -> None:
    """Withdraws at once the profile that repeats the record, and keeps a guess from returning."""
    profile = active(record.project_id).filter(theme=Theme.PROFILE, corrected_by=None)
    repeating = [each for each in profile if record.lineage in each.about]
    writer.revise([record, *repeating])
    profile.filter(id__in=[each.id for each in repeating]).update(status=Status.SUPERSEDED)
    if record.subject:
        conclusion_changed.send(
            Record, ledger=writer.ledger, subject=record.subject, has_ended=record.has_ended
        )


def set_aside_contradicted(access: Access, writer: Writer, instruction: Record) -> list[Record]:
    """Ends and returns the open guesses that the instruction plainly contradicts."""
    if instruction.has_ended or not is_instruction(instruction):
        return []
    guesses = active(writer.project.id).filter(not_ended(), kind=Kind.INFERENCE)
    said, ended = statement_of(instruction), []
    for guess in guesses.filter(stage__in=OPEN_STAGES).order_by("seq"):
        if contradicts(said, statement_of(guess)) and _may_end(access, guess, instruction):
            end_because_of(writer, guess, instruction)
            ended.append(guess)
    return ended


def is_overruled(writer: Writer, new: Record, old: Record | None) -> bool:
    """Whether a conclusion must not be saved, since the instruction that set it aside stands.

    One that is raised against a standing instruction is changed, to be saved as set aside.
    """
    if new.kind != Kind.INFERENCE or (old and old.stage in OPEN_STAGES):
        return False
    standing = list(_instructions_in(writer.project.id))
    if old and old.ended_by in {each.lineage for each in standing}:
        return True
    if new.stage in OPEN_STAGES:
        _set_aside_if_contradicted(new, standing)
    return False


def journal(access: Access, records: Iterable[Record]) -> None:
    for record in records:
        until = record.valid_until and record.valid_until.isoformat()
        effect: JsonObject = {"until": until, "by": record.ended_by, "subject": record.subject}
        action = Action.ENDED if until else Action.RESUMED
        record_act(access.actor, action, access.project.id, [record.lineage], effect=effect)


def _set_aside_if_contradicted(guess: Record, instructions: Iterable[Record]) -> None:
    guessed = statement_of(guess)
    for instruction in instructions:
        if guess.channel == Channel.ADULT != instruction.channel:
            continue  # the token that wrote it may not have held `correct`
        if not guess.has_ended and contradicts(statement_of(instruction), guessed):
            set_end(guess, end_made_by(instruction, guess), instruction.lineage)


def _instructions_in(project_id: str) -> Iterable[Record]:
    notes = active(project_id).filter(not_ended(), topic=Topic.INSTRUCTION)
    newest = notes.select_related("project", "author").order_by("-occurred_at")
    return filter(is_instruction, newest[:MOST_COMPARED])


def _may_end(access: Access, old: Record, by: Record) -> bool:
    """Without `correct`, one ends only one's own words, or by instruction the platform's guess."""
    if Grant.CORRECT in access.grants or _signature(old) == _signature(by):
        return True
    is_platforms = old.kind == Kind.INFERENCE and old.subject and not old.corrected_by
    return bool(is_platforms) and is_instruction(by) and not _is_hidden(access, old)


def _is_hidden(access: Access, record: Record) -> bool:
    return record.audience == Audience.ADULTS != audience_of(access)


def _signature(record: Record) -> tuple[str | None, ...]:
    """Who stands behind a record's words. Another's correction makes them that person's too."""
    corrector = record.corrected_by or record.author_name
    return record.channel, record.author_id, record.author_name, corrector


def _start(record: Record) -> datetime:
    return record.valid_from or record.occurred_at or clock.now()
