"""The one table reader, which takes tables as spreadsheets save them, and the one table writer."""

import csv
import io
import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import BinaryIO, NoReturn, TextIO

import numpy as np
import polars as pl

from ptmsite.alphabet import Array, Codes, Flags, Floats, Indices
from ptmsite.errors import DataError, quoted
from ptmsite.files import PathLike, name_of, open_output, open_text

log = logging.getLogger(__name__)

BLOCK = 1 << 20  # characters a batch
MAX_LINE = 1 << 17  # characters
DECIMALS = 6
_MAX_TITLE_LINES = 100
_SEPARATORS = "\t;,"
_STANDARD = "protein position residue ptm score fpr call window model label group family fold background".split()  # noqa: SIM905
_FLAGS = {"0": False, "1": True, "0.0": False, "1.0": True, "false": False, "true": True, "no": False, "yes": True}


@dataclass(frozen=True, eq=False)
class Table:
    """Rows of text cells, so that unknown columns pass unchanged. The typed getters refuse a bad cell by its line."""

    frame: pl.DataFrame  # strings; an empty cell is null
    lines: Indices
    source: str

    def __len__(self) -> int:
        return self.frame.height

    def __contains__(self, column: str) -> bool:
        return column in self.frame.columns

    def filter(self, keep: Flags) -> "Table":
        return Table(self.frame.filter(keep), self.lines[keep], self.source)

    def fail(self, row: int, problem: str) -> NoReturn:
        raise DataError(f"{self.source}, line {self.lines[row]}: {problem}")

    def check(self, bad: Flags | pl.Series, column: str, problem: str) -> None:
        """Refuse the first bad row, showing its cell in `column`."""
        if bad.any():
            row = int(np.argmax(np.asarray(bad)))
            self.fail(row, f"{column} {quoted(self.frame[row, column] or '')} {problem}")

    def require(self, column: str, cure: str = "add it") -> pl.Series:
        if column not in self:
            raise DataError(f"{self.source}: the column '{column}' is missing; {cure}")
        return self.frame[column]

    def text(self, column: str) -> pl.Series:
        """A column with no empty cell."""
        cells = self.require(column)
        if cells.null_count():
            self.fail(cells.is_null().arg_true()[0], f"{column} is empty; fill it in, or remove the row")
        return cells

    def integers(self, column: str) -> Indices:
        values = self.text(column).cast(pl.Int64, strict=False)
        if values.null_count():  # 12.0 is 12, but 1.000 and 1,000 could be either of two numbers
            numbers = self.numbers(column)
            grouped = self.text(column).str.contains(r"[.,]\d{3}$").to_numpy()
            bad = grouped | (numbers % 1 != 0) | (np.abs(numbers) > 2**53)
            self.check(bad, column, "is not a whole number; write digits only")
            return numbers.astype(np.intp)
        return values.to_numpy()

    def numbers(self, column: str, *, optional: bool = False) -> Floats:
        """Finite numbers, with a decimal point or comma. With `optional`, an empty cell, or R's NA, is NaN."""
        cells = self.require(column).replace(["NA", "NaN", "nan"], [None] * 3) if optional else self.text(column)
        values = cells.cast(pl.Float64, strict=False)
        if values.null_count() > cells.null_count():
            values = cells.str.strip_chars().str.replace(",", ".", literal=True).cast(pl.Float64, strict=False)
        self.check(cells.is_not_null() & ~values.is_finite().fill_null(False), column, "is not a number; correct it")
        return values.to_numpy()

    def flags(self, column: str) -> Flags:
        cells = self.text(column)
        if cells.is_in(["0", "1"]).all():
            return (cells == "1").to_numpy()
        values = cells.str.to_lowercase().replace_strict(_FLAGS, default=None, return_dtype=pl.Boolean)
        self.check(values.is_null(), column, "is neither 0 nor 1; correct it")
        return values.to_numpy()


def read_batches(path: PathLike, required: Sequence[str], *, headerless: Sequence[str] = ()) -> Iterator[Table]:
    """Yield a table in batches: at least one, which may be empty.

    The header is the first line that names the `required` columns. If there is none, and `headerless` names the
    columns, all lines are data.
    """
    source = name_of(path)
    with open_text(path) as text:
        names, separator, above = _find_header(text, source, required, headerless)
        line = 1 if names is headerless else len(above) + 1
        block = "".join(above) if names is headerless else ""
        unnamed: set[int] = set()
        block += _read_block(text, source)
        while True:
            rows = _parse(block, len(names), separator, source, line)
            unnamed.update(i + 1 for i, name in enumerate(names) if not name and rows.to_series(i).count())
            yield tidy(Table(rows, np.arange(line, line + rows.height), source), names)
            line += rows.height
            if not (block := _read_block(text, source)):
                break
    if unnamed:
        log.warning("%s: left out column %d, which has no name in the header", source, min(unnamed))


def read_table(path: PathLike, required: Sequence[str], *, headerless: Sequence[str] = ()) -> Table:
    """A whole table; see `read_batches`."""
    return concatenate(read_batches(path, required, headerless=headerless))


def concatenate(batches: Iterable[Table]) -> Table:
    """The batches of one table, joined."""
    tables = list(batches)
    return Table(pl.concat([t.frame for t in tables]), np.concatenate([t.lines for t in tables]), tables[0].source)


def join_tables(paths: Sequence[PathLike], required: Sequence[str]) -> Iterator[pl.DataFrame]:
    """Yield the tables' rows in order, with the first one's columns."""
    columns: list[str] = []
    for path in paths:
        for table in read_batches(path, required):
            columns = columns or table.frame.columns
            if set(table.frame.columns) != set(columns):
                raise DataError(f"{table.source}: its columns differ from {name_of(paths[0])}'s; make all parts alike")
            yield table.frame.select(columns)


def tidy(raw: Table, header: Sequence[str]) -> Table:
    """Name the columns, leave out those with no name, trim the standard ones, and drop empty rows."""
    names = [name.strip().lower() if name.strip().lower() in _STANDARD else name for name in header]
    for name in filter(None, names):
        if names.count(name) > 1:
            raise DataError(f"{raw.source}: two columns are named {quoted(name)}; keep one")
    cells = {name: column for name, column in zip(names, raw.frame, strict=True) if name}
    standard = [name for name in cells if name in _STANDARD] or list(cells)
    for name in standard:
        trimmed = cells[name].str.strip_chars()
        cells[name] = trimmed.replace("", None) if (trimmed == "").any() else trimmed
    table = Table(pl.DataFrame(cells), raw.lines, raw.source)
    if all(cells[name].null_count() for name in standard):
        filled = table.frame.select(pl.any_horizontal(pl.all().str.strip_chars() != "").fill_null(False))
        table = table.filter(filled.to_series().to_numpy())
    if "protein" in table:
        garbled = table.frame["protein"].str.contains("\ufffd", literal=True).fill_null(False)
        table.check(garbled, "protein", "is not valid UTF-8; save the table as UTF-8")
    return table


def format_rows(frame: pl.DataFrame, *, header: bool = False, decimals: int | None = DECIMALS) -> bytes:
    """Tab-separated text. Only a cell that holds a tab, a quote or a line end is quoted."""
    buffer = io.BytesIO()
    frame.write_csv(buffer, separator="\t", include_header=header, float_precision=decimals)
    return buffer.getvalue()


def write_rows(output: BinaryIO, frames: Iterable[pl.DataFrame]) -> None:
    """Write the batches of one table, under the first one's header."""
    for number, frame in enumerate(frames):
        output.write(format_rows(frame, header=number == 0))


def write_table(path: PathLike, frames: Iterable[pl.DataFrame]) -> None:
    with open_output(path) as output:
        write_rows(output, frames)


def strings(letters: Codes) -> pl.Series:
    """A text cell for each row of ASCII letters."""
    rows: Array = np.ascontiguousarray(letters).view(f"S{letters.shape[1]}").ravel()
    return pl.Series(rows, dtype=pl.Binary).cast(pl.String)


def _find_header(
    text: TextIO, source: str, required: Sequence[str], headerless: Sequence[str]
) -> tuple[Sequence[str], str, list[str]]:
    """The column names, the separator, and the lines read."""
    lines: list[str] = []
    missing = list(required)
    while len(lines) < _MAX_TITLE_LINES and (line := text.readline(MAX_LINE)):
        lines.append(line)
        if "\0" in line:
            raise DataError(f"{source}: this is not plain text; save the table as CSV or tab-separated text, in UTF-8")
        for separator in _SEPARATORS:
            names = [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]
            names = [name.lower() if name.lower() in required else name for name in names]
            missing = min(missing, [name for name in required if name not in names], key=len)
            if not missing:
                return names, separator, lines
    if headerless:
        return headerless, max(_SEPARATORS, key="".join(lines).count), lines
    raise DataError(f"{source}: found no column '{missing[0]}'; the header line must name {', '.join(required)}")


def _read_block(text: TextIO, source: str) -> str:
    """Whole rows: a quoted cell may span lines."""
    parts = [text.read(BLOCK)]
    quotes = parts[0].count('"') if '"' in parts[0] else 0
    room = MAX_LINE
    while room and (line := text.readline(room)):
        parts.append(line)
        room -= len(line)
        quotes += line.count('"')
        if quotes % 2 == 0 and room:
            break
    if not room and quotes % 2 == 0:
        raise DataError(f"{source}: a row is longer than {MAX_LINE:,} characters; check that this is a table")
    return "".join(parts)


def _parse(block: str, width: int, separator: str, source: str, first_line: int) -> pl.DataFrame:
    header = separator.join(map(str, range(width + 1))) + "\n"  # a spare column shows rows that are too long
    try:
        rows = pl.read_csv(
            (header + block).encode(), separator=separator, infer_schema=False, truncate_ragged_lines=True
        )
    except pl.exceptions.PolarsError as error:
        lines = block.split("\n")
        row = next((i for i, line in enumerate(lines) if line.count('"') % 2), block.count("\n", 0, block.find('"')))
        raise DataError(f"{source}, line {first_line + row}: a quote is out of place; close or remove it") from error
    spare = rows.drop_in_place(str(width))
    if spare.count() and len(too_long := (spare.str.strip_chars() != "").arg_true()):
        raise DataError(
            f"{source}, line {first_line + too_long[0]}: more cells than the header has; "
            "quote any cell that holds the separator"
        )
    return rows
