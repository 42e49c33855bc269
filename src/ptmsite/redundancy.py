"""iHyd-PseAAC's redundancy filter: greedy, in input order, ungapped, with padding as a letter."""

import logging
import math

import numpy as np
import polars as pl

from ptmsite.alphabet import Array, Codes, Flags, Indices
from ptmsite.errors import DataError
from ptmsite.progress import counted
from ptmsite.tables import Table
from ptmsite.window_table import window_codes

log = logging.getLogger(__name__)

MAX_WINDOWS = 1_000_000  # in one class; the time grows with the square
_BLOCK = 256  # windows that are judged together
_TILE = 16  # of these, how many are compared at once with ...
_SPAN = 4096  # ... how many kept ones, to stay in the processor's cache


def dedupe(table: Table, identity: float, flank: int | None = None) -> pl.DataFrame:
    """The rows that the filter keeps, within each PTM and label. Background rows all stay, as `fpr` counts on them."""
    if not 0 < identity <= 1:
        raise DataError("identity must be a fraction above 0 and at most 1, such as 0.8")
    windows = window_codes(table, flank)
    keep = table.flags("background").copy() if "background" in table else np.zeros(len(table), bool)
    rows = pl.DataFrame({"row": np.arange(len(table))}).with_columns(
        label=table.flags("label") if "label" in table else False,
        ptm=table.text("ptm").str.to_lowercase() if "ptm" in table else False,
    )
    classes = [part["row"].to_numpy() for part in rows.filter(~keep).partition_by("ptm", "label")]
    if max(map(len, classes), default=0) > MAX_WINDOWS:
        raise DataError(
            f"{table.source}: over {MAX_WINDOWS:,} windows in one class; give unlabelled ones as background"
        )
    for members in classes:
        keep[members] = distinct(windows[members], identity)
    log.info("kept %d of %d windows", keep.sum(), len(table))
    return table.frame.filter(keep)


def distinct(windows: Codes, identity: float) -> Flags:
    """Keep each window that is less than `identity` identical to every window kept before it."""
    slack = windows.shape[1] - math.ceil(identity * windows.shape[1] - 1e-9)  # mismatches that still count as alike
    planes = _bit_planes(windows)
    kept, kept_planes, count = np.empty(len(windows), np.intp), np.empty_like(planes), 0
    for start in counted(range(0, len(windows), _BLOCK), "block"):
        rows = np.arange(start, min(start + _BLOCK, len(windows)))
        for low in range(0, count, _SPAN):
            span = slice(low, min(low + _SPAN, count))
            new, old = _near_pairs(planes[:, rows], kept_planes[:, span], slack)
            if len(new):
                rows = np.delete(rows, new[(windows[rows[new]] != windows[kept[span][old]]).sum(axis=1) <= slack])
        rows = rows[_greedy(windows[rows], slack)]
        kept[count : count + len(rows)], kept_planes[:, count : count + len(rows)] = rows, planes[:, rows]
        count += len(rows)
    return np.isin(np.arange(len(windows)), kept[:count])


def _bit_planes(windows: Codes) -> Array:
    """Three of each letter's five bits, as three words a window, for up to 64 positions."""
    width = min(windows.shape[1], 64)
    bits = (np.uint64(1) << np.arange(width, dtype=np.uint64)).astype(np.min_scalar_type(2**width - 1))
    return np.array([(windows[:, :width] >> plane & 1) @ bits for plane in range(3)])


def _near_pairs(new: Array, old: Array, slack: int) -> tuple[Indices, Indices]:
    """The pairs that may be alike: positions that differ in the bit planes are surely mismatches."""
    near = np.empty((new.shape[1], old.shape[1]), bool)
    for start in range(0, new.shape[1], _TILE):
        tile = new[:, start : start + _TILE, None]
        differs = tile[0] ^ old[0]
        differs |= tile[1] ^ old[1]
        differs |= tile[2] ^ old[2]
        np.less_equal(np.bitwise_count(differs), slack, out=near[start : start + _TILE])
    return np.divmod(np.flatnonzero(near), old.shape[1])


def _greedy(windows: Codes, slack: int) -> Flags:
    alike = np.triu((windows.T[:, :, None] != windows.T[:, None, :]).sum(axis=0, dtype=np.uint16) <= slack, 1)
    keep = np.ones(len(windows), bool)
    for row in np.flatnonzero(alike.any(axis=1)):
        if keep[row]:
            keep &= ~alike[row]
    return keep
