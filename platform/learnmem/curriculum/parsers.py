"""Reading CASE JSON, OpenSALT's sheets, plain sheets and prerequisite links into a package."""

import re
import unicodedata
from itertools import product
from typing import Any

from django.utils.translation import gettext as _

from learnmem.curriculum.packages import Item, Package
from learnmem.errors import Invalid
from learnmem.files.archives import check_size, is_zip
from learnmem.files.tables import Row, Workbook
from learnmem.files.text import decode, read_json

# The headings by which each column is recognized.
_STATEMENT = ("fullstatement", "statement", "standardtext", "standarddescription", "*expectation")
_GENERIC = ("description", "text", "descriptor")
_CODE = ("humancodingscheme", "code", "*notation", "standardid", "number", "ref")
_STRUCTURE = {
    "parent": ("ischildof", "parent", "parentcode", "parentid", "parentidentifier"),
    "identifier": ("identifier", "guid", "uuid", "id", "uri"),
    "level": ("smartlevel",),
    "before": ("prerequisite", "prerequisites", "prerequisitecode"),
}
# Beside a column of codes, "Standard" heads the statement. Beside a description, it heads the code.
CODED_COLUMNS = {
    **_STRUCTURE,
    "code": (*_CODE, "*code"),
    "statement": (*_STATEMENT, "standard", *_GENERIC),
}
STANDARD_COLUMNS = {
    **_STRUCTURE,
    "statement": (*_STATEMENT, *_GENERIC, "standard"),
    "code": ("standard",),
}
ASSOCIATION_COLUMNS = {
    "origin": ("originnodeidentifier",),
    "type": ("associationtype",),
    "destination": ("destinationnodeidentifier",),
}
DOCUMENT_COLUMNS = {"title": ("title",), "identifier": ("identifier",), "creator": ("creator",)}
LINK_COLUMNS = {
    "before": ("from", "prerequisite", "prerequisitecode", "before", "source", "fromcode"),
    "after": ("to", "after", "target", "tocode", "code", "standard"),
    "kind": ("kind", "type", "relation", "relationship"),
}
COMES_BEFORE = ("", "prerequisite", "prereq", "precedes", "prerequisiteof")


def read_package(upload: bytes) -> Package:
    check_size(upload)
    if not is_zip(upload) and re.match(r'\s*(\{|\[\s*[\[\]{"\d])', text := decode(upload)):
        return _read_case(read_json(text)).finish()
    workbook = Workbook(upload)
    if rows := workbook.table(CODED_COLUMNS, ["code", "statement"]):
        sheets_read = workbook.sheets_with(CODED_COLUMNS, ["code", "statement"])
        return _read_sheet(workbook, rows, sheets_read).finish()
    if (links := workbook.table(LINK_COLUMNS, ["before", "after"])) is not None:
        return _add_links(Package(), links).finish()
    if (rows := workbook.table(STANDARD_COLUMNS, ["statement"])) is not None:
        sheets_read = workbook.sheets_with(STANDARD_COLUMNS, ["statement"])
        return _read_sheet(workbook, rows, sheets_read).finish()
    raise Invalid(
        _(
            "It is not CASE JSON, and no row has the headings that were looked for: “statement” "
            "for standards, or “from” and “to” for prerequisite links."
        )
    )


def _read_case(document: Any) -> Package:
    """Real packages often break the schema, so only a statement is required of an item."""
    root = _with_plain_keys(document)
    root = _with_plain_keys(root.get("cfpackage")) or root
    items, associations = root.get("cfitems"), root.get("cfassociations")
    if not isinstance(items, list):
        raise Invalid(_("It is JSON, but not a CASE package: it has no list of CFItems."))
    about = _with_plain_keys(root.get("cfdocument"))
    package = Package(_text(about, "identifier") or _text(about, "uri"), _text(about, "title"))
    for number, item in enumerate(map(_with_plain_keys, items), 1):
        code = _text(item, "humancodingscheme")
        statement = _text(item, "fullstatement") or _text(item, "abbreviatedstatement")
        place = code or _("Item %d") % number
        identifier = _text(item, "identifier") or _text(item, "uri")
        package.add(Item(identifier, code, statement, place), _text(item, "uri"))
    for each in map(_with_plain_keys, associations if isinstance(associations, list) else []):
        origin, destination = (_node_reference(each, end) for end in ("origin", "destination"))
        _associate(package, _text(each, "associationtype"), origin, destination)
        if (sequence := _text(each, "sequencenumber")).isdecimal() and len(sequence) < 10:
            package.order.setdefault(origin, int(sequence))
    return package


def _node_reference(association: dict[str, Any], end: str) -> str:
    link = _with_plain_keys(association.get(f"{end}nodeuri"))
    return (
        _text(link, "identifier")
        or _text(association, f"{end}nodeidentifier")
        or _text(link, "uri")
        or _text(association, f"{end}nodeuri")
    )


def _associate(package: Package, kind: str, origin: str, destination: str) -> None:
    if _letters(kind) == "ischildof":
        package.parents[origin].append(destination)
    elif _letters(kind) == "precedes":
        package.precedes.append((origin, destination))


def _read_sheet(workbook: Workbook, rows: list[Row], sheets_read: int) -> Package:
    package = Package()
    if workbook.sheet_count > 1 and (about := workbook.table(DOCUMENT_COLUMNS, DOCUMENT_COLUMNS)):
        # OpenSALT's workbook describes the framework on a sheet of its own.
        package.identifier, package.title = about[0]["identifier"], about[0]["title"]
    elif workbook.sheet_count > max(sheets_read, 1):
        skipped = f"{workbook.sheet_count - sheets_read}/{workbook.sheet_count}"
        package.notes[_("Sheets without the same headings were left out")].append(skipped)
    associations = workbook.table(ASSOCIATION_COLUMNS, ASSOCIATION_COLUMNS) or []
    has_codes = any("code" in row.cells for row in rows)
    for row in rows:
        code = row["code"] if has_codes or len(row["identifier"]) > 30 else row["identifier"]
        above = "" if associations else row["level"].rpartition(".")[0]
        item = Item(row["identifier"], code, row["statement"], code or _("Row %d") % row.number)
        level = row["level"] and f"level {row['level']}"
        package.add(item, level, parent=row["parent"] or (above and f"level {above}"))
    for row in associations:
        _associate(package, row["type"], row["origin"], row["destination"])
    if not any(item.code for item in package.items):
        package.notes[_("No column of codes was found")].append("“code”")
    links = [
        Row(r.number, {"before": r["before"], "after": r["code"]}) for r in rows if r["before"]
    ]
    return _add_links(package, links)


def _add_links(package: Package, rows: list[Row]) -> Package:
    for row in rows:
        place = _("Row %d") % row.number
        if _letters(row["kind"]) not in COMES_BEFORE:
            package.notes[_("Links of other kinds were left out")].append(place)
        elif not all(0 < len(row[end]) <= 200 for end in ("before", "after")):
            package.notes[_("Links without two codes were left out")].append(place)
        else:
            package.links += product(_codes(row["before"]), _codes(row["after"]))
    return package


def _codes(cell: str) -> list[str]:
    return [
        code for code in re.split(r" *[,;] *", cell) if _letters(code) not in ("", "none", "na")
    ]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def _with_plain_keys(value: Any) -> dict[str, Any]:
    return {_letters(name): part for name, part in value.items()} if isinstance(value, dict) else {}


def _text(fields: dict[str, Any], name: str) -> str:
    value = fields.get(name)
    return str(value).strip() if type(value) in (str, int, float) else ""
