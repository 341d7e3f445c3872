"""Reading pupils out of pasted names, a CSV, an xlsx or a OneRoster zip."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from learnmem.errors import Invalid, TooLarge, inside
from learnmem.files.archives import check_size, is_zip, open_zip
from learnmem.files.tables import Columns, Row, Workbook, heading
from learnmem.schemas import MAX_TEXT
from learnmem.text.names import given_first
from teaching.classroom.schemas import MOST_ROWS, Pupil

PUPIL_WORDS = ("student", "pupil", "learner", "child")
_PUPIL_IDS = [f"{who}{ending}" for who in PUPIL_WORDS for ending in ("id", "number")]
NAME = ("fullname", "name", "names", "displayname", "last*first*", "surname*name")


def _of_a_pupil(*headings: str) -> list[str]:
    return [f"{who}{each}" for who in ("", *PUPIL_WORDS, "legal") for each in headings]


PEOPLE: Columns = {
    "given": ("givenname", "givennames", *_of_a_pupil("firstname", "forename"), "first"),
    "family": ("familyname", *_of_a_pupil("lastname", "surname"), "last"),
    "name": (*(f"{who}*name" for who in PUPIL_WORDS), *NAME, *PUPIL_WORDS),
    "username": ("username", "login"),
    "id": ("sourcedid", "sisid", *_PUPIL_IDS, "id"),
    "role": ("role",),
    "status": ("status",),
    "enabled": ("enableduser",),
    "section": ("class", "classname", "section", "homeroom", "group"),
}
ENROLMENTS: Columns = {
    "user": ("usersourcedid",),
    "class": ("classsourcedid",),
    "role": ("role",),
    "status": ("status",),
}
CLASSES: Columns = {"id": ("sourcedid",), "title": ("title",), "code": ("classcode",)}
GONE = ("tobedeleted", "inactive", "withdrawn", "left")
_A_TOTAL = re.compile(r"\s*total\b", re.IGNORECASE)
_A_TITLE = re.compile(rf"(?:{'|'.join(PUPIL_WORDS)}|children|name|class|roster)(?:s|list)?")


def read_roster(upload: bytes) -> list[Pupil]:
    check_size(upload)
    if files := _oneroster_files(upload):
        return _checked(_from_oneroster(files))
    workbook = Workbook(upload)
    if pupils := _from_table(workbook):
        return pupils
    lines = workbook.lines()
    # A list needs no heading, but with more in it there is no telling which column is the name.
    if any(len(cells) > 1 or re.search(r";|,.*,|,\S", cells[0]) for _row, cells in lines):
        raise _no_heading()
    return _from_list((row, cells[0]) for row, cells in lines)


def read_names(text: str) -> list[Pupil]:
    """Reads names one to a line, on one line with commas, or as a table with headings."""
    workbook = Workbook(text.encode())
    if pupils := _from_table(workbook):
        return pupils
    lines = workbook.lines()
    if any(len(cells) > 2 for _row, cells in lines):
        raise _no_heading()
    if len(lines) == 1 and re.search(r";|,.*,", lines[0][1][0]):
        return _from_list(enumerate(re.split(r"[,;]", lines[0][1][0]), 1))
    if len(lines) == 1 and re.fullmatch(r"\S+ [^,]+, *\S+ .+", lines[0][1][0]):
        raise Invalid(_("Is that one child or two? Put each on their own line, with no comma."))
    return _from_list((row, " ".join(cells)) for row, cells in lines)


def _from_table(workbook: Workbook) -> list[Pupil] | None:
    """Returns None if no column is headed as a name."""
    rows = workbook.table(PEOPLE, ["given"])
    rows = workbook.table(PEOPLE, ["name"]) if rows is None else rows
    if rows is None:
        return None
    return _checked(_pupil(row, [row["section"]], [row["role"]]) for row in rows)


def _from_list(lines: Iterable[tuple[int, str]]) -> list[Pupil]:
    names = ((row, re.sub(r"^(?:\d+[.)]?|[-*•])\s+", "", line.strip())) for row, line in lines)
    return _checked(
        Pupil(
            row=row,
            name=given_first(name[:MAX_TEXT]),
            left_out=_("This looks like a heading or a total.")
            if _A_TITLE.fullmatch(heading(name)) or _A_TOTAL.match(name)
            else "",
        )
        for row, name in names
        if name
    )


def _pupil(row: Row, sections: Iterable[str], roles: Collection[str]) -> Pupil:
    if row["given"] or not row["name"]:
        name = f"{row['given']} {row['family']}"
    elif row["family"].casefold() in row["name"].casefold():
        name = given_first(row["name"])
    else:  # under "Name" and "Surname"
        name = f"{row['name']} {row['family']}"
    others = [role for role in roles if role and heading(role).removesuffix("s") not in PUPIL_WORDS]
    left_out = ""
    if _A_TOTAL.match(name):
        left_out = _("This looks like a total.")
    elif heading(row["status"]) in GONE or heading(row["enabled"]) == "false":
        left_out = _("The roster says that they have left.")
    elif others and len(others) == len(roles):
        left_out = _("Their role is “%s”, so they are not a pupil.") % others[0][:50]
    return Pupil(
        row=row.number,
        name=" ".join(name.split())[:MAX_TEXT],
        username=row["username"][:MAX_TEXT],
        roster_id=re.sub(r"^(\d+)\.0$", r"\1", row["id"])[:MAX_TEXT],  # as a spreadsheet saves it
        sections=sorted({each[:200].strip() for each in sections if each})[:200],
        left_out=left_out,
    )


def _oneroster_files(upload: bytes) -> dict[str, bytes]:
    """Returns a OneRoster zip's files by name, from any folder. Empty for an xlsx or a non-zip."""
    if not is_zip(upload):
        return {}
    with open_zip(upload) as archive:
        if "[Content_Types].xml" in archive.namelist():
            return {}
        paths = {PurePosixPath(n.replace("\\", "/")).name.casefold(): n for n in archive.namelist()}
        if "users.csv" not in paths:
            raise Invalid(_("It is a zip, but neither an xlsx nor OneRoster with a users.csv."))
        wanted = ("users.csv", "enrollments.csv", "classes.csv", "roles.csv")
        return {name: archive.read(paths[name]) for name in wanted if name in paths}


def _from_oneroster(files: Mapping[str, bytes]) -> Iterable[Pupil]:
    """An enrolment's role outweighs the user's own, which real exports often leave as "student"."""

    def table(name: str, columns: Columns, *required: str) -> list[Row]:
        with inside(name):
            rows = Workbook(files[name]).table(columns, required) if files.get(name) else []
            if rows is None:
                missing = ", ".join(next(iter(columns[each])) for each in required)
                raise Invalid(_("It needs these headings: %s.") % missing)
            return rows

    classes = table("classes.csv", CLASSES, "id", "title")
    uses = Counter(row["title"] for row in classes)
    titles = {
        row["id"]: row["title"] + f" ({row['code'] or row['id']})" * (uses[row["title"]] > 1)
        for row in classes
    }
    enrolled, roles = defaultdict(list), defaultdict(list)
    for row in table("enrollments.csv", ENROLMENTS, "user", "class"):
        if heading(row["status"]) not in GONE:
            enrolled[row["user"]].append(row)
    for row in table("roles.csv", ENROLMENTS, "user", "role"):  # where version 1.2 keeps them
        roles[row["user"]].append(row["role"])
    for user in table("users.csv", PEOPLE, "id", "given"):
        own = enrolled[user["id"]]
        as_pupil = [each["class"] for each in own if heading(each["role"]) in ("", *PUPIL_WORDS)]
        given = [each["role"] for each in own if each["role"]] or roles[user["id"]]
        yield _pupil(user, [titles.get(c, c) for c in as_pupil], given or [user["role"]])


def _checked(found: Iterable[Pupil]) -> list[Pupil]:
    pupils = list(found)
    if not pupils:
        raise Invalid(_("There are no names in it."))
    if len(pupils) > MOST_ROWS:
        raise TooLarge(_("A roster has at most %d rows.") % MOST_ROWS)
    return pupils


def _no_heading() -> Invalid:
    return Invalid(
        _("No column of names was found. Head one “Name”, or two “First name” and “Last name”.")
    )
