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

WHO = ("student", "pupil", "learner", "child")
NAME = ("fullname", "name", "names", "displayname", "last*first*", "surname*name")


def _of_a_pupil(*headings: str) -> list[str]:
    return [f"{who}{each}" for who in ("", *WHO, "legal") for each in headings]


PEOPLE: Columns = {
    "given": ("givenname", "givennames", *_of_a_pupil("firstname", "forename"), "first"),
    "family": ("familyname", *_of_a_pupil("lastname", "surname"), "last"),
    "name": (*(f"{who}*name" for who in WHO), *NAME, *WHO),
    "username": ("username", "login"),
    "id": ("sourcedid", "sisid", *(f"{who}{n}" for who in WHO for n in ("id", "number")), "id"),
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
_A_TITLE = re.compile(rf"(?:{'|'.join((*WHO, 'children', 'name', 'class', 'roster'))})(?:s|list)?")


def read_roster(upload: bytes) -> list[Pupil]:
    check_size(upload)
    if files := _oneroster_files(upload):
        return _some(_from_oneroster(files))
    book = Workbook(upload)
    if (rows := _people(book)) is not None:
        return _some(_pupil(row, [row["section"]], [row["role"]]) for row in rows)
    lines = book.lines()
    # A list needs no heading, but with more in it there is no telling which column is the name.
    if any(len(cells) > 1 or re.search(r";|,.*,|,\S", cells[0]) for _row, cells in lines):
        raise _no_heading()
    return _listed((row, cells[0]) for row, cells in lines)


def read_names(text: str) -> list[Pupil]:
    """One to a line, or all on one line with commas. Rows pasted with headings are a table."""
    book = Workbook(text.encode())
    if (rows := _people(book)) is not None:
        return _some(_pupil(row, [row["section"]], [row["role"]]) for row in rows)
    lines = book.lines()
    if any(len(cells) > 2 for _row, cells in lines):
        raise _no_heading()
    if len(lines) == 1 and re.search(r";|,.*,", lines[0][1][0]):
        return _listed(enumerate(re.split(r"[,;]", lines[0][1][0]), 1))
    if len(lines) == 1 and re.fullmatch(r"\S+ [^,]+, *\S+ .+", lines[0][1][0]):
        raise Invalid(_("Is that one child or two? Put each on their own line, with no comma."))
    return _listed((row, " ".join(cells)) for row, cells in lines)


def _people(book: Workbook) -> list[Row] | None:
    rows = book.table(PEOPLE, ["given"])
    return book.table(PEOPLE, ["name"]) if rows is None else rows


def _listed(lines: Iterable[tuple[int, str]]) -> list[Pupil]:
    names = ((row, re.sub(r"^(?:\d+[.)]?|[-*•])\s+", "", line.strip())) for row, line in lines)
    return _some(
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
    others = [role for role in roles if role and heading(role).removesuffix("s") not in WHO]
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
    """By their names, in whatever folder. Empty for a workbook, or for what is not a zip."""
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
        as_pupil = [each["class"] for each in own if heading(each["role"]) in ("", *WHO)]
        given = [each["role"] for each in own if each["role"]] or roles[user["id"]]
        yield _pupil(user, [titles.get(c, c) for c in as_pupil], given or [user["role"]])


def _some(found: Iterable[Pupil]) -> list[Pupil]:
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
