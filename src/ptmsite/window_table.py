"""From the text of a window table to the arrays that methods work on."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import polars as pl

from ptmsite.alphabet import AMINO_ACIDS, Codes, Indices, encode
from ptmsite.errors import DataError
from ptmsite.methods import Method
from ptmsite.proteins import Proteins
from ptmsite.ptms import PTM
from ptmsite.sites import Labels, Sites
from ptmsite.store import ProteinStore
from ptmsite.tables import Table

REQUIRED = ("window",)


def window_codes(table: Table, flank: int | None = None) -> Codes:
    """A row of codes for each window, cropped to `flank` residues on each side."""
    text = table.text("window")
    if not len(table):
        return np.empty((0, 2 * (flank or 0) + 1), np.uint8)
    letters = text.str.join().cast(pl.Binary).item().upper()
    if letters.translate(None, b"ABCDEFGHIJKLMNOPQRSTUVWXYZ-@*"):
        table.check(text.str.starts_with("#"), "window", "is a spreadsheet's error; import that column as text")
        table.check(text.str.contains(r"[^A-Za-z\-@*]"), "window", "is not a peptide; use letters, and - for padding")
    lengths = text.str.len_bytes().to_numpy()
    width = int(lengths[0])
    table.check(lengths % 2 == 0, "window", "has no middle residue; pad it with - so that the site is in the middle")
    table.check(lengths != width, "window", f"is not {width} letters long like the first; pad it with -")
    have = width // 2
    flank = have if flank is None else flank
    if have < flank:
        table.fail(0, f"the windows have {have} residues on each side, and {flank} are needed; use --flank {flank}")
    return np.ascontiguousarray(encode(letters).reshape(-1, width)[:, have - flank : have + flank + 1])


@contextmanager
def proteins_for(method: Method, batches: Iterable[Proteins] | None) -> Iterator[ProteinStore | None]:
    """A store of the proteins, if any are given and the method needs them."""
    if batches is not None and method.NEEDS_PROTEINS:
        with ProteinStore(batches) as store:
            yield store
    else:
        yield None


def read_sites(
    table: Table,
    method: Method,
    ptm: PTM | None = None,
    store: ProteinStore | None = None,
    *,
    assume_secreted: bool = False,
) -> Sites:
    """The table's sites, checked against the PTM. What can be made from `window` always is, whatever else it holds."""
    windows = window_codes(table, method.FLANK)
    if ptm:
        if "ptm" in table:
            other = table.text("ptm").str.to_lowercase() != ptm.name
            table.check(other, "ptm", f"is not {ptm.name}; give a table of that one PTM")
        off_centre = windows[:, method.FLANK] != AMINO_ACIDS.index(ptm.residue)
        table.check(off_centre, "window", f"has no {ptm.residue} in the middle; check the PTM and the positions")
    centres = np.arange(method.FLANK, windows.size, windows.shape[1])
    sites = Sites(windows.ravel(), centres, assume_secreted=assume_secreted)
    if not method.NEEDS_PROTEINS:
        return sites
    if store:
        sites = _in_proteins(table, store, assume_secreted)
        differs = (sites.windows(method.FLANK) != windows).any(axis=1)
        table.check(differs, "window", "differs from the FASTA at that position; give the FASTA that it was cut from")
        return sites
    for name in method.COLUMNS:
        table.require(name, "give the proteins with --fasta, or a feature table from ptmsite-context")
    return replace(sites, columns={name: table.numbers(name) for name in method.COLUMNS})


def read_labels(table: Table) -> Labels:
    table.require("label", "make the windows with --sites, or add a column of 0 and 1")
    label = table.flags("label")
    background = table.flags("background") if "background" in table else np.zeros(len(table), bool)
    table.check(label & background, "label", "marks a background row as modified; set one of the two to 0")
    protein = _numbered(table.frame["protein"]) if "protein" in table else np.arange(len(table))
    return Labels(label, background, protein, _numbered(table.text("group")) if "group" in table else protein)


def read_training_set(
    table: Table, method: Method, ptm: PTM | None = None, store: ProteinStore | None = None
) -> tuple[Sites, Labels]:
    labels = read_labels(table)
    sites = read_sites(table, method, ptm, store)
    if labels.label.all() or not labels.label.any():
        raise DataError(f"{table.source}: training needs rows with label 1 and rows with label 0; add what is missing")
    if sites.proteins:  # once, and not in every fold
        sites = replace(sites, columns=method.features(sites))
    return sites, labels


def _in_proteins(table: Table, store: ProteinStore, assume_secreted: bool) -> Sites:
    ids, position = table.text("protein"), table.integers("position")
    proteins, index = store.fetch(ids.unique(maintain_order=True).to_list()), _numbered(ids)
    length = proteins.lengths[index]
    table.check(length == 0, "protein", "is not in the FASTA; give every FASTA that the windows came from")
    table.check((position < 1) | (position > length), "position", "is outside the protein; positions count from 1")
    return Sites.in_proteins(proteins, proteins.starts[index] + position - 1, assume_secreted=assume_secreted)


def _numbered(cells: pl.Series) -> Indices:
    """Distinct values numbered in order of appearance. Each empty cell counts as a value of its own."""
    rows = pl.DataFrame({"cell": cells}).with_row_index("row")
    first = pl.when(pl.col("cell").is_null()).then("row").otherwise(pl.col("row").first().over("cell"))
    return rows.select(first.rank("dense") - 1).to_series().to_numpy().astype(np.intp)
