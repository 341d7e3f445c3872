"""Deciding, row by row, who in a roster is new to the class."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from learnmem.learners.schemas import RosterKeys
from learnmem.text.names import normalize_name
from teaching.classroom.schemas import Pupil, RosterRow, RowStatus

LONGEST_NAME = 200


@dataclass(frozen=True)
class KnownPupil:
    """A pupil who is in the class already."""

    project: str
    name: str
    keys: RosterKeys
    has_left: bool


def match(pupils: Sequence[Pupil], known: Sequence[KnownPupil]) -> Iterator[RosterRow]:
    """Matches each row to the class: by the school's id, then by username, and last by name."""
    earlier: dict[tuple[str, str], Pupil] = {}
    unclaimed = {each.project: each for each in known}
    for pupil in pupils:
        status, cause, project = RowStatus.LEFT_OUT, pupil.left_out, None
        if not cause:
            status, cause = _check_row(pupil, earlier)
        if status is RowStatus.NEW:
            earlier |= {key: pupil for key in _identifiers(pupil) if key not in earlier}
            status, cause, project = _match_known(pupil, unclaimed.values())
            if (same := unclaimed.pop(project or "", None)) and same.has_left:
                cause = _("They are marked as having left. You can bring them back from the list.")
        name = pupil.name[:LONGEST_NAME]
        yield RosterRow(row=pupil.row, name=name, status=status, cause=cause, project=project)


def keys_of(pupil: Pupil) -> RosterKeys:
    return RosterKeys.of(pupil.roster_id, normalize_name(pupil.username))


def _identifiers(pupil: Pupil) -> list[tuple[str, str]]:
    given = {
        "id": pupil.roster_id,
        "username": normalize_name(pupil.username),
        "name": normalize_name(pupil.name),
    }
    return [(kind, value) for kind, value in given.items() if value]


def _check_row(pupil: Pupil, earlier: dict[tuple[str, str], Pupil]) -> tuple[RowStatus, str]:
    """Checks the name, and that no earlier row is for the same pupil."""
    if not any(character.isalnum() for character in pupil.name):
        return RowStatus.ERROR, _("The name is missing.")
    if len(pupil.name) > LONGEST_NAME:
        return RowStatus.ERROR, _("A name has at most %d characters.") % LONGEST_NAME
    for kind, other in ((key[0], earlier[key]) for key in _identifiers(pupil) if key in earlier):
        words = {"row": other.row, "one": other.username, "two": pupil.username}
        same = (other.name, other.username, other.roster_id)
        if kind == "name":
            if keys_of(pupil).differs_from(keys_of(other)):
                continue
            cause = _("Row %(row)d has this name too. If they are two children, add an initial.")
        elif same == (pupil.name, pupil.username, pupil.roster_id):
            return RowStatus.LEFT_OUT, _("It repeats row %(row)d.") % words
        elif kind == "username":
            cause = _("The username “%(two)s” is the same as “%(one)s” in row %(row)d.")
        else:
            cause = _("Row %(row)d has the same id.")
        return RowStatus.ERROR, cause % words
    return RowStatus.NEW, ""


def _match_known(pupil: Pupil, known: Collection[KnownPupil]) -> tuple[RowStatus, str, str | None]:
    keys, name = keys_of(pupil), normalize_name(pupil.name)
    if same := next((each for each in known if each.keys.matches(keys)), None):
        if normalize_name(same.name) == name:
            return RowStatus.KNOWN, "", same.project
        # A sheet's "id" may be a mere row number, which next time stands for another child.
        if normalize_name(same.name).split()[:1] != name.split()[:1]:
            return RowStatus.ERROR, _("%s already has this id or username.") % same.name, None
        return RowStatus.KNOWN, _("They are in the class as %s.") % same.name, same.project
    namesakes = [each for each in known if normalize_name(each.name) == name]
    if same := next((each for each in namesakes if not each.keys.differs_from(keys)), None):
        return RowStatus.KNOWN, "", same.project
    return RowStatus.NEW, _("Another pupil has the same name.") if namesakes else "", None
