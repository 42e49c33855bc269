"""The called sites of a prediction table, in any row order, matched against the FASTA that they came from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NoReturn, Self

import numpy as np
import polars as pl

from ptmsite.alphabet import Array, Codes, Flags, Indices, around, encode
from ptmsite.errors import DataError, quoted
from ptmsite.hashes import HashMap
from ptmsite.proteins import Proteins
from ptmsite.runs import RunFile
from ptmsite.tables import Table

REQUIRED = ("protein", "position", "ptm", "score", "call")
FLANK = 6  # how much of a window is kept, and compared with the FASTA; no method takes less
MAX_TRACKS = 200

_WIDTH = 2 * FLANK + 1
_RECORD = np.dtype(
    [
        ("line", np.int64),
        ("protein", "S81"),  # as much as a message shows
        ("position", np.int64),
        ("residue", "S1"),
        ("window", f"S{_WIDTH}"),
        ("track", np.uint16),
        ("score", np.float64),
        ("fpr", np.float64),
        ("call", bool),
        ("label", np.int8),
    ]
)
_CURE = "give --fasta the proteins that the predictions were made from"


@dataclass(frozen=True)
class Track:
    """One PTM as one model scored it. Tracks are never pooled."""

    ptm: str
    model: str | None


@dataclass(frozen=True, eq=False)
class Rows:
    """A batch of a prediction table."""

    table: Table
    track: Indices
    call: Flags
    background: Flags  # such a protein is in another FASTA
    placed: Flags  # neither background nor a bare peptide


class Calls:
    """First `add` every batch of the table, then `match` the proteins."""

    def __init__(self) -> None:
        self.tracks: dict[Track, int] = {}  # numbered as they appear
        self.source = ""
        self._records = RunFile(_RECORD)
        self._witnessed = HashMap()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._records.__exit__()

    def add(self, table: Table) -> Rows:
        """Keep the calls, and one other row of each protein, so that a wrong FASTA shows even without calls."""
        self.source = table.source
        call, track = table.flags("call"), self._number_tracks(table)
        background = table.flags("background") if "background" in table else np.zeros(len(table), bool)
        placed = ~background & (table.frame["protein"].is_not_null() | table.frame["position"].is_not_null()).to_numpy()
        keys = _keys(table.frame["protein"])
        others = np.flatnonzero(placed & ~call)
        others = others[np.diff(keys[others], append=~keys[others[-1:]]) != 0]
        keep = placed & call
        keep[others] = self._witnessed.setdefault(keys[others], others)[0]
        self._records.add(keys[keep], _records(table.filter(keep), track[keep], call[keep]))
        return Rows(table, track, call, background, placed)

    def match(self, batches: Iterable[Proteins]) -> Iterator[tuple[Proteins, pl.DataFrame]]:
        """Yield each batch with its calls, in order of protein and position.

        The columns are index (of the protein in the batch), offset, line, position, residue, track, score, fpr, label.
        """
        self._witnessed = HashMap()
        self._records.finish()
        for proteins in batches:
            index, records = self._records.take(_keys(pl.Series(proteins.ids, dtype=pl.String)))
            order = np.lexsort((records["track"], records["position"], index))
            index, records = index[order], records[order]
            offsets = self._check(proteins, index, records)
            numbers = {name: records[name] for name in ("line", "position", "track", "score", "fpr", "label")}
            frame = pl.DataFrame({"index": index, "offset": offsets} | numbers, nan_to_null=True)
            residue = pl.Series("residue", proteins.letters[offsets].view("S1"), pl.Binary).cast(pl.String)
            yield proteins, frame.with_columns(residue).filter(records["call"])
        for record in self._records.first_left():
            self._fail(record, f"is in a protein that the FASTA lacks; {_CURE}")

    def _number_tracks(self, table: Table) -> Indices:
        model = table.frame["model"] if "model" in table else pl.repeat(None, len(table), dtype=pl.String, eager=True)
        names = pl.DataFrame({"ptm": table.text("ptm"), "model": model}).with_row_index()
        numbers = np.empty(len(table), np.intp)
        for ptm, name, rows in names.group_by("ptm", "model", maintain_order=True).agg("index").iter_rows():
            numbers[rows] = self.tracks.setdefault(Track(ptm.lower(), name), len(self.tracks))
            if len(self.tracks) > MAX_TRACKS:
                table.fail(rows[0], f"the table has over {MAX_TRACKS} PTMs and models; split it")
        return numbers

    def _check(self, proteins: Proteins, index: Indices, records: Array) -> Indices:
        """The records' offsets, if each agrees with its protein."""
        for row in np.flatnonzero((records["position"] < 1) | (records["position"] > proteins.lengths[index])):
            self._fail(records[row], f"is outside its {proteins.lengths[index[row]]:,} residues; {_CURE}")
        offsets: Indices = proteins.starts[index] + records["position"] - 1
        letters = proteins.letters[offsets].view("S1")
        for row in np.flatnonzero((records["residue"] != b"") & (records["residue"] != letters)):
            found, stated = letters[row].decode(), records["residue"][row].decode(errors="replace")
            self._fail(records[row], f"is {found} in the FASTA, not {stated}; {_CURE}")
        differs = (_codes(records["window"]) != around(proteins.codes, offsets, FLANK)).any(axis=1)
        for record in records[differs & (records["window"] != b"")]:
            self._fail(record, f"has other neighbours in the FASTA than in its window; {_CURE}")
        for row in np.flatnonzero((np.diff(offsets) == 0) & (np.diff(records["track"]) == 0)):
            first, second = np.sort(records[row : row + 2], order="line")
            self._fail(second, f"repeats line {first['line']}; remove one of the two")
        return offsets

    def _fail(self, record: np.void, problem: str) -> NoReturn:
        protein = quoted(record["protein"].decode(errors="ignore"))
        raise DataError(f"{self.source}, line {record['line']}: position {record['position']} of {protein} {problem}")


def window_centres(table: Table) -> Codes:
    """The middle of each readable window, as codes."""
    windows = _centres(table)
    return _codes(windows[windows != b""])


def _keys(ids: pl.Series) -> Array:
    return ids.hash().to_numpy().view(np.int64)


def _records(table: Table, track: Indices, call: Flags) -> Array:
    records = np.zeros(len(table), _RECORD)
    records["line"], records["track"], records["call"] = table.lines, track, call
    records["protein"] = _bytes(table.text("protein"))
    records["position"] = table.integers("position")
    records["window"] = _centres(table)
    records["score"] = table.numbers("score")
    table.check((records["score"] < 0) | (records["score"] > 1), "score", "is not from 0 to 1; correct it")
    records["fpr"] = table.numbers("fpr", optional=True) if "fpr" in table else np.nan
    records["label"] = -1
    if "residue" in table:
        records["residue"] = _bytes(table.frame["residue"].str.to_uppercase())
    if "label" in table:
        known = table.frame["label"].is_not_null().to_numpy()
        records["label"][known] = table.filter(known).flags("label")
    return records


def _centres(table: Table) -> Array:
    """Empty where there is no window, or where a spreadsheet took its leading `-` for a formula."""
    if "window" not in table:
        return np.zeros(len(table), _RECORD["window"])
    window = pl.col("window")
    length = window.str.len_bytes().cast(pl.Int64)
    readable = (length >= _WIDTH) & (length % 2 == 1) & ~window.str.contains(r"[^A-Za-z@*-]")
    centres = pl.when(readable).then(window.str.slice(length // 2 - FLANK, _WIDTH).str.to_uppercase())
    return _bytes(table.frame.select(centres).to_series()).astype(_RECORD["window"])


def _bytes(cells: pl.Series) -> Array:
    return cells.fill_null("").cast(pl.Binary).to_numpy()


def _codes(windows: Array) -> Codes:
    return encode(windows.tobytes()).reshape(-1, _WIDTH)
