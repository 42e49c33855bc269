"""The psdp propensity matrix as a table that users can read, keep and reuse."""

from collections.abc import Iterable

import numpy as np
import polars as pl

from ptmsite.alphabet import LETTERS, Floats
from ptmsite.errors import DataError
from ptmsite.files import PathLike
from ptmsite.methods import get_method, psdp
from ptmsite.tables import Table, concatenate, read_table
from ptmsite.window_table import read_training_set

DIPEPTIDES = [first + second for first in LETTERS for second in LETTERS]


def learn_matrix(batches: Iterable[Table]) -> Floats:
    """The matrix of a labelled window table; all zero for a table with no rows."""
    table = concatenate(batches)
    if not len(table):
        return np.zeros((len(DIPEPTIDES), psdp.POSITIONS))
    table.require("label", "give labelled windows to learn the matrix from, or --matrix, --model or --ptm")
    return psdp.fit(*read_training_set(table, get_method("psdp")))["matrix"]


def matrix_table(matrix: Floats) -> pl.DataFrame:
    return pl.DataFrame({"dipeptide": DIPEPTIDES, **dict(zip(psdp.COLUMNS, matrix.T, strict=True))})


def read_matrix(path: PathLike) -> Floats:
    """A saved matrix, whose rows may have been sorted."""
    table = read_table(path, ["dipeptide", *psdp.COLUMNS])
    rows = {name.strip().upper(): row for row, name in enumerate(table.text("dipeptide"))}
    if len(table) != len(DIPEPTIDES) or rows.keys() != set(DIPEPTIDES):
        raise DataError(f"{table.source}: needs one row for each of the 441 dipeptides, as --save-matrix writes it")
    return np.column_stack([table.numbers(name) for name in psdp.COLUMNS])[[rows[name] for name in DIPEPTIDES]]
