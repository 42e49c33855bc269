"""Adding a method's features to a window table."""

from collections.abc import Iterable, Iterator

import polars as pl

from ptmsite.alphabet import Array
from ptmsite.errors import DataError
from ptmsite.methods import Method
from ptmsite.model import Model
from ptmsite.store import ProteinStore
from ptmsite.tables import Table
from ptmsite.window_table import read_sites

_CELLS = 1_000_000  # feature values a batch


def parameters_of(model: Model, method: str) -> dict[str, Array]:
    """The parameters of a model that must be of this method."""
    if model.method != method:
        raise DataError(f"{model.name} is a {model.method} model; give one trained with --method {method}")
    return model.parameters


def feature_batches(
    batches: Iterable[Table],
    method: Method,
    parameters: dict[str, Array] | None = None,
    store: ProteinStore | None = None,
    *,
    assume_secreted: bool = False,
) -> Iterator[pl.DataFrame]:
    """Yield each row with its features behind it."""
    size = _CELLS // len(method.COLUMNS)
    for table in batches:
        sites = read_sites(table, method, store=store, assume_secreted=assume_secreted)
        carried = table.frame.drop(method.COLUMNS, strict=False)
        if not len(table):
            yield carried.hstack([pl.Series(name, dtype=pl.Int64) for name in method.COLUMNS])
        for start in range(0, len(table), size):
            rows = slice(start, start + size)
            yield carried[rows].hstack(pl.DataFrame(method.features(sites.take(rows), parameters)))
