"""Reading a table out of a CSV or xlsx file, whatever stands above or around it."""

import csv
import io
import re
import unicodedata
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from fnmatch import fnmatchcase
from itertools import chain, islice
from typing import Any

from django.utils.translation import gettext as _

from learnmem.errors import Invalid, TooLarge
from learnmem.files.archives import is_zip, open_zip
from learnmem.files.text import decode, without_fence

MOST_ROWS = 200_000
MOST_CELLS = 2_000_000
MOST_COLUMNS = 100
"""A workbook's further columns are not read."""
WIDEST_LINE = 16_384
MOST_TAGS = 3_000_000
HEADER_WITHIN = 30
DELIMITERS = ",;\t|"

Columns = Mapping[str, Collection[str]]
"""Each wanted column, with the headings that it may have, best first: lower-case patterns."""


@dataclass(frozen=True)
class Row:
    number: int
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


class Workbook:
    """An uploaded CSV or xlsx. A CSV's delimiter is the one that reveals the most headings."""

    def __init__(self, upload: bytes) -> None:
        text = "" if is_zip(upload) else without_fence(decode(upload))
        self._text = unicodedata.normalize("NFC", text)
        self._sheets = _sheets(upload) if is_zip(upload) else None
        if max(map(self._text.count, DELIMITERS)) > MOST_CELLS:
            raise TooLarge(_("The file is past the limit of %d cells.") % MOST_CELLS)

    @property
    def sheet_count(self) -> int:
        """The number of sheets that are not empty."""
        return 1 if self._sheets is None else sum(any(sheet) for sheet in self._sheets)

    def sheets_with(self, columns: Columns, required: Collection[str]) -> int:
        return sum(bool(_header(sheet, columns, required)) for sheet in self._sheets or ())

    def lines(self) -> list[tuple[int, list[str]]]:
        """Returns each row's number and filled cells, for a list with no headings. Tabs divide."""
        typed = (line.split("\t") for each in _lines(self._text) for line in each.splitlines())
        rows = chain(*self._sheets) if self._sheets else typed
        cells = ([text for cell in row if (text := _unquoted(cell))] for row in rows)
        return [(number, row) for number, row in enumerate(_bounded(cells), 1) if row]

    def table(self, columns: Columns, required: Collection[str]) -> list[Row] | None:
        """Returns the rows of every sheet with the required columns, or None if none has them."""
        if self._sheets is not None:
            found = [(sheet, _header(sheet, columns, required)) for sheet in self._sheets]
            tables = [list(_rows(sheet, header)) for sheet, header in found if header]
            return [row for table in tables for row in table] if tables else None
        starts = {
            each: islice(_csv(self._text, each, strict=False), HEADER_WITHIN) for each in DELIMITERS
        }
        headers = {d: h for d, start in starts.items() if (h := _header(start, columns, required))}
        if not headers:
            return None
        # A single column has no delimiter, so a comma in it is part of the text.
        delimiter = max(
            headers,
            key=lambda d: (
                len(headers[d].places),
                len(headers[d].headings) > 1 or d not in self._text,
                len(headers[d].headings),
            ),
        )
        lines = _bounded(_csv(self._text, delimiter, strict=True))
        return list(_rows(lines, headers[delimiter], check_width=True))


@dataclass(frozen=True)
class _Header:
    index: int
    headings: list[str]
    places: Mapping[str, int]


def heading(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.casefold())


def _header(
    rows: Iterable[list[str]], columns: Columns, required: Collection[str]
) -> _Header | None:
    """Finds the row with the most known headings, since a title may look like a heading."""
    found = []
    for index, row in enumerate(islice(rows, HEADER_WITHIN)):
        headings, places = [heading(cell) for cell in row], dict[str, int]()
        for column, names in columns.items():
            fitting = (
                n for name in names for n, each in enumerate(headings) if fnmatchcase(each, name)
            )
            if (place := next((n for n in fitting if n not in places.values()), None)) is not None:
                places[column] = place
        if places.keys() >= set(required):
            found.append(_Header(index, headings, places))
    return max(found, key=lambda header: len(header.places), default=None)


def _rows(rows: list[list[str]], header: _Header, *, check_width: bool = False) -> Iterator[Row]:
    for column, place in header.places.items():
        if header.headings.count(header.headings[place]) > 1:
            raise Invalid(_("Two columns are headed “%s”. Remove or rename one.") % column)
    for number, row in enumerate(rows[header.index + 1 :], header.index + 2):
        if check_width and any(cell.strip() for cell in row[len(header.headings) :]):
            cause = _("Row %d has more cells than there are headings. Put its text in quotes.")
            raise Invalid(cause % number)
        cells = {
            name: row[place].replace("\xa0", " ").strip()
            for name, place in header.places.items()
            if place < len(row)
        }
        repeats_header = all(
            heading(cells.get(n, "")) == header.headings[p] for n, p in header.places.items()
        )
        if any(cells.values()) and not repeats_header:
            yield Row(number, cells)


def _unquoted(cell: str) -> str:
    """Strips the empty columns and quotation marks that a spreadsheet saves around a cell."""
    text = cell.strip(f" \xa0{DELIMITERS}")
    return text[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', text) else text


def _lines(text: str) -> Iterator[str]:
    """Yields the lines lazily, since splitting a large text takes several times its size."""
    return (line[0] for line in re.finditer(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n", text))


def _csv(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    reader = csv.reader(_lines(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        for row in reader:
            if len(row) > WIDEST_LINE:
                raise TooLarge(_("A row is past the limit of %d cells.") % WIDEST_LINE)
            yield row
    except csv.Error as error:
        if strict:
            cause = _("Line %(line)d cannot be read (%(error)s). Check its quotation marks.")
            raise Invalid(cause % {"line": reader.line_num, "error": error}) from error


def _sheets(upload: bytes) -> list[list[list[str]]]:
    import openpyxl  # slow to load

    with open_zip(upload) as archive, warnings.catch_warnings(action="ignore"):
        _check_extent(map(archive.read, archive.namelist()))
        try:
            workbook = openpyxl.load_workbook(io.BytesIO(upload), read_only=True, data_only=True)
            sheets: list[list[list[str]]] = []
            for sheet in workbook.worksheets:
                sheet.reset_dimensions()  # they are often wrong
                rows = map(_cells_of, sheet.iter_rows(max_col=MOST_COLUMNS))
                sheets.append(_bounded(rows, taken=sum(map(len, sheets))))
        except (KeyError, OSError, SyntaxError, TypeError, IndexError) as error:
            raise Invalid(_("It is a zip, but not a readable xlsx workbook.")) from error
    return sheets


def _check_extent(parts: Iterable[bytes]) -> None:
    """Refuses an oversized workbook by counting its XML tags, which is quicker than parsing."""
    counts = [(part.count(b"<"), part.count(b"</row>")) for part in parts]
    if sum(tags for tags, _rows in counts) > MOST_TAGS:
        raise TooLarge(_("The workbook has too many cells. Save the one sheet as CSV."))
    if sum(rows for _tags, rows in counts) > MOST_ROWS:
        raise _too_many_rows()


def _too_many_rows() -> TooLarge:
    return TooLarge(_("The file is past the limit of %d rows.") % MOST_ROWS)


def _cells_of(row: Sequence[Any]) -> list[str]:
    """Returns a row's cells as text, up to the last one that is not empty."""
    last = max((at for at, each in enumerate(row, 1) if each.value is not None), default=0)
    return [_cell(each.value, each.number_format) for each in row[:last]]


def _cell(value: object, number_format: str | None) -> str:
    if isinstance(value, float | int) and re.fullmatch(r"0\.0+", number_format or ""):
        return f"{value:.{len(number_format or '') - 2}f}"  # the code 1.10 is not 1.1
    if isinstance(value, date):
        return value.isoformat().removesuffix("T00:00:00")
    return (
        "" if value is None else str(value).removesuffix(".0" if isinstance(value, float) else "")
    )


def _bounded(rows: Iterable[list[str]], taken: int = 0) -> list[list[str]]:
    kept = [row if any(row) else [] for row in islice(rows, MOST_ROWS - taken + 1)]
    if taken + len(kept) > MOST_ROWS:
        raise _too_many_rows()
    return kept
