"""Read a user's CSV, TSV or xlsx file as a header and numbered rows of text.

`core.scores` and `core.ratings` build on this to read numbers and raters' labels.
"""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from normbench.core.errors import InputError
from normbench.core.files import LARGEST_FILE, decode
from normbench.core.spreadsheets import unguard
from normbench.core.words import listed

_ID_NAMES = frozenset({"id", "item", "family", "block", "unit", "subject", "dataset", "question", "name", "seed"})
_SEARCHED_ROWS = 200
_MOST_IMPLIED_CELLS = 20_000_000

_DELIMITERS = ",;\t|"
_SAMPLE_CHARACTERS = 20_000
_LAST_SHEET_ROW = 1_048_576
_EXCEL_DELIMITER_LINE = re.compile(r'"?sep=([^"\r\n])"?\r?\n')
_ZIP_SIGNATURE = b"PK\x03\x04"
_OLD_EXCEL_SIGNATURE = b"\xd0\xcf\x11\xe0"
_SAVE_AS = "Save it as CSV (UTF-8) or .xlsx."


@dataclass(frozen=True, slots=True)
class TableRow:
    """One row's cells without surrounding spaces. `number` is the row's number in a spreadsheet, from 1."""

    number: int
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Grid:
    """The rows that hold anything, each without its trailing empty cells. A sheet has a name and no delimiter."""

    rows: list[TableRow]
    delimiter: str | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class Table:
    """Every row has a cell for each name in `header`. Only the first name can be empty, as above pandas' index.

    `delimiter` is None for a workbook. `notes` tell the user what was skipped.
    """

    path: Path
    header: tuple[str, ...]
    header_number: int
    rows: tuple[TableRow, ...]
    delimiter: str | None
    notes: tuple[str, ...]
    origins: Mapping[tuple[int, str | None], tuple[int, str]] = field(default_factory=dict)
    """Where the file has a cell, by row and column, if the table was rearranged."""

    def records(self) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row's number, and its cells by the `column_key` of their column."""
        keys = [column_key(name) for name in self.header]
        for row in self.rows:
            yield row.number, dict(zip(keys, row.cells, strict=True))

    def place(self, row_number: int, column: str | None = None) -> str:
        """The start of an error message, such as `scores.csv, row 4, column "gpt"`."""
        row_number, column = self.origins.get((row_number, column), (row_number, column))
        return f"{self.path}, row {row_number}" + (f', column "{column}"' if column else "")


def column_key(name: str) -> str:
    """A column's name without the differences that people do not mean: `Story ID` is `story_id`."""
    return "_".join(name.casefold().split())


def names_ids(name: str) -> bool:
    """Whether a column's name is a usual one for ids."""
    return column_key(name) in _ID_NAMES or column_key(name).endswith("_id")


def read_table(
    path: Path, required: Collection[str] = (), *, largest: int = LARGEST_FILE, most_rows: int | None = None
) -> Table:
    """Read a table, skipping titles above it, empty rows and columns, and repeats of the header.

    The header is the first row that names all the `required` columns, or else the first that is as wide as the table.
    """
    enough = most_rows and most_rows + _SEARCHED_ROWS + 1
    grid, start = _find_header(
        path, read_grids(path, required, largest, enough), {column_key(name) for name in required}
    )
    if most_rows and len(grid.rows) - start - 1 > most_rows:
        raise InputError(f"{path}: the table is over the limit of {most_rows:,} rows. Split it up.")
    header = grid.rows[start]
    body = [row for row in grid.rows[start + 1 :] if row.cells != header.cells]
    used = sorted({index for row in (header, *body) for index, cell in enumerate(row.cells) if cell})
    _check_fill(path, body, len(used))
    names = _pick(header, used).cells
    rows = tuple(_pick(row, used) for row in body)
    notes = (f"{path}: took row {header.number} as the header, and skipped the text above it.",) if start else ()
    table = Table(path, names, header.number, rows, grid.delimiter, notes)
    _check_names(table)
    return table


def _check_fill(path: Path, body: list[TableRow], width: int) -> None:
    """Short rows are filled out, so a small file with one very wide row could take gigabytes."""
    if sum(max(width - len(row.cells), 0) for row in body) > _MOST_IMPLIED_CELLS:
        raise InputError(
            f"{path}: the table has {width:,} columns, and its {len(body):,} rows end more than 20 million cells "
            "short of that. Remove the columns that are mostly empty, or split the table."
        )


def _pick(row: TableRow, columns: list[int]) -> TableRow:
    return TableRow(row.number, tuple(row.cells[index] if index < len(row.cells) else "" for index in columns))


def _find_header(path: Path, grids: list[Grid], required: set[str]) -> tuple[Grid, int]:
    if not any(grid.rows for grid in grids):
        raise InputError(f"{path}: the table is empty. It needs a header row, and data below it.")
    starts = [(grid, _row_naming(grid, required) if required else _first_full_row(grid)) for grid in grids]
    found = [(grid, start) for grid, start in starts if start is not None]
    if len(found) > 1:
        sheets = ", ".join(f'"{grid.sheet}"' for grid, _ in found)
        raise InputError(f"{path}: the sheets {sheets} each hold a table. Save the one you mean in a file of its own.")
    if found:
        return found[0]
    if required:
        rows = ({column_key(cell) for cell in row.cells} for grid in grids for row in grid.rows[:_SEARCHED_ROWS])
        fewest = min((required - row for row in rows), key=len)
        lacking = listed([f'"{name}"' for name in sorted(fewest)])
        raise InputError(
            f"{path}: no row names all the columns {', '.join(sorted(required))}. Add {lacking} to the header row."
        )
    raise InputError(f"{path}: found only one column. Separate columns with commas, semicolons or tabs.")


def _row_naming(grid: Grid, required: set[str]) -> int | None:
    for index, row in enumerate(grid.rows[:_SEARCHED_ROWS]):
        if required <= {column_key(cell) for cell in row.cells}:
            return index
    return None


def _first_full_row(grid: Grid) -> int | None:
    """Titles and comments are told from the header by being narrower than most rows."""
    candidates = {
        index: row.cells
        for index, row in enumerate(grid.rows[:_SEARCHED_ROWS])
        if len(row.cells) > 1 and not row.cells[0].startswith("# ")
    }
    if not candidates:
        return None
    usual_width = Counter(map(len, candidates.values())).most_common(1)[0][0]
    full = [index for index, cells in candidates.items() if len(cells) >= usual_width]
    return next((index for index in full if sum(map(bool, candidates[index])) > 1), full[0])


def _check_names(table: Table) -> None:
    for index, name in enumerate(table.header):
        if index > 0 and not name:
            row = next(row for row in table.rows if row.cells[index])
            raise InputError(
                f'{table.place(row.number)}: "{row.cells[index][:40]}" is in a column with no name in the header '
                f"(row {table.header_number}). Name the column, or put quotes round a cell that holds the separator."
            )
    repeated = [name for name, count in Counter(map(column_key, table.header)).items() if count > 1]
    if repeated:
        raise InputError(
            f'{table.place(table.header_number)}: two columns are named "{repeated[0]}". '
            "The table needs a header row that gives each column a name of its own."
        )


def read_grids(
    path: Path, required: Collection[str] = (), largest: int = LARGEST_FILE, enough: int | None = None
) -> list[Grid]:
    """One grid for a text file, and one for each visible sheet of a workbook. The content decides, not the suffix.

    Reading stops once a grid has `enough` rows.
    """
    try:
        _check_size(path, path.stat().st_size, largest)
        content = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Give the path of a CSV, TSV or xlsx file.") from error
    if content.startswith(_OLD_EXCEL_SIGNATURE):
        raise InputError(f"{path}: this is an old .xls workbook, or one with a password. {_SAVE_AS}")
    if content.startswith(_ZIP_SIGNATURE):
        return _read_workbook(path, content, largest, enough)
    return [_read_delimited(path, content, required, enough)]


def _check_size(path: Path, size: int, largest: int) -> None:
    if size > largest:
        raise InputError(
            f"{path}: the table holds {size / 1e6:,.0f} MB, over the limit of {largest / 1e6:.0f} MB. Split it up."
        )


def _rows(records: Iterable[Iterable[str]]) -> Iterator[TableRow]:
    for number, record in enumerate(records, start=1):
        cells = [unguard(cell.strip()) for cell in record]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield TableRow(number, tuple(cells))


def _read_delimited(path: Path, content: bytes, required: Collection[str], enough: int | None) -> Grid:
    text = decode(content)
    if "\x00" in text:
        raise InputError(f"{path}: this is not a text table, or is UTF-16 without a byte-order mark. {_SAVE_AS}")
    csv.field_size_limit(LARGEST_FILE)
    if declared := _EXCEL_DELIMITER_LINE.match(text):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = _find_delimiter(text[:_SAMPLE_CHARACTERS], required)

    records = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[TableRow] = []
    try:
        rows.extend(islice(_rows(records), enough))
    except csv.Error as error:
        raise InputError(
            f"{path}, after row {rows[-1].number if rows else 0}: a quoted cell is not closed properly. "
            'Close it, and write a quotation mark inside it as "".'
        ) from error
    return Grid(rows, delimiter)


def _find_delimiter(sample: str, required: Collection[str]) -> str:
    """Cells can be full of commas and bars, so the choice is among those that stand beside a required column's name."""
    from clevercsv import Detector

    names = "|".join(map(re.escape, required))
    beside = re.findall(rf'(?im)(^|[\t;,|]) *"?(?:{names})"? *([\t;,|]|\r|$)', sample) if required else []
    choices = [one for one in _DELIMITERS if any(one in pair for pair in beside)] or list(_DELIMITERS)
    dialect = Detector().detect(sample, choices)
    return (dialect and dialect.delimiter) or choices[0]


def _read_workbook(path: Path, content: bytes, largest: int, enough: int | None) -> list[Grid]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            _check_size(path, sum(member.file_size for member in archive.infolist()), largest)
        with warnings.catch_warnings(action="ignore"):  # They concern styles and extensions, never values.
            values = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            formulas = load_workbook(io.BytesIO(content), read_only=True)
            return [
                Grid(list(islice(_rows(_sheet_records(path, sheet, formulas[sheet.title])), enough)), sheet=sheet.title)
                for sheet in values.worksheets
                if sheet.sheet_state == "visible"
            ]
    except InputError:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each fail in their own way.
        raise InputError(f"{path}: this is not an xlsx workbook, or it is damaged. {_SAVE_AS}") from error


def _sheet_records(path: Path, values: Any, formulas: Any) -> Iterator[list[str]]:
    """A formula that was never calculated reads as an empty cell, so the formulas are read beside the values."""
    values.reset_dimensions()  # Some programs record a wrong size, which would cut the table short.
    formulas.reset_dimensions()
    for number, (value_row, formula_row) in enumerate(zip(values.iter_rows(), formulas.iter_rows(), strict=True), 1):
        if number > _LAST_SHEET_ROW:  # openpyxl makes up every empty row before a damaged row number.
            raise InputError(
                f"{path}: a sheet goes on past row {_LAST_SHEET_ROW:,}, the last there is. Save it as CSV."
            )
        for cell, source in zip(value_row, formula_row, strict=True):
            if source.data_type == "f" and cell.value is None and cell.data_type == "n":
                raise InputError(
                    f"{path}, cell {source.coordinate}: the formula has no saved value. "
                    "Open the workbook in a spreadsheet program and save it again."
                )
        yield ["" if cell.value is None else str(cell.value) for cell in value_row]
