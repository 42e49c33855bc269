"""Between the pandas tables of the Python API and the library's own."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
import polars as pl

from ptmsite.tables import Table, tidy

_NUMERIC = ("position", "score", "fpr", "call", "label", "fold", "background")


def from_pandas(frame: pd.DataFrame, source: str) -> Table:
    """Messages count the frame's rows as lines, from 1."""
    columns = [_text(cells).alias(str(number)) for number, (_, cells) in enumerate(frame.items())]
    return tidy(Table(pl.DataFrame(columns), np.arange(1, len(frame) + 1), source), list(map(str, frame.columns)))


def to_pandas(batches: Iterable[pl.DataFrame]) -> pd.DataFrame:
    """IDs stay text. Standard columns that hold numbers become numbers."""
    frame = pl.concat(batches, how="vertical_relaxed")
    columns = {cells.name: _typed(cells).to_numpy(writable=True) for cells in frame}
    return pd.DataFrame(columns, copy=False)


def _text(cells: "pd.Series[str]") -> pl.Series:
    if isinstance(cells.dtype, np.dtype) and cells.dtype.kind in "iuf":
        return pl.Series(cells.to_numpy(), nan_to_null=True).cast(pl.String)
    return pl.Series(cells.astype("string").fillna("").tolist(), dtype=pl.String).replace("", None)


def _typed(cells: pl.Series) -> pl.Series:
    if cells.dtype.is_integer():
        return cells.cast(pl.Int64)
    if cells.dtype == pl.String and cells.name in _NUMERIC:
        for dtype in (pl.Float64,) if cells.name in ("score", "fpr") else (pl.Int64, pl.Float64):
            if (numbers := cells.cast(dtype, strict=False)).null_count() == cells.null_count():
                return numbers
    return cells
