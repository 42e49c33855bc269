"""Applying a model to a window table, and the columns that all predictions share."""

from collections.abc import Iterable, Iterator

import numpy as np
import polars as pl

from ptmsite.alphabet import Flags, Floats
from ptmsite.errors import DataError
from ptmsite.methods import get_method
from ptmsite.model import Model
from ptmsite.ptms import PTM
from ptmsite.store import ProteinStore
from ptmsite.summary import Summary, count
from ptmsite.tables import Table
from ptmsite.window_table import read_sites

COLUMNS = ("protein", "position", "residue", "ptm", "score", "fpr", "call", "window", "model")


def verdicts(ptm: PTM, model_name: str, scores: Floats, fpr: Floats, call: Flags) -> pl.DataFrame:
    """The columns that a model adds."""
    frame = pl.DataFrame({"score": scores, "fpr": fpr, "call": call.astype(np.uint8)}, nan_to_null=True)
    return frame.with_columns(residue=pl.lit(ptm.residue), ptm=pl.lit(ptm.name), model=pl.lit(model_name))


def with_verdicts(table: Table, method: str, judged: pl.DataFrame) -> pl.DataFrame:
    """A prediction table: COLUMNS, the label where known, and then the table's other columns but for the features."""
    carried = table.frame.drop(*judged.columns, *get_method(method).COLUMNS, strict=False).hstack(judged)
    frame = carried.with_columns(
        *(pl.lit(None, pl.String).alias(name) for name in ("protein", "position") if name not in table),
        pl.col("window").str.to_uppercase(),
    )
    first = [*COLUMNS, *(["label"] if "label" in table else [])]
    return frame.select(*first, pl.exclude(first))


def check_uses_proteins(model: Model, option: str) -> None:
    if not get_method(model.method).NEEDS_PROTEINS:
        raise DataError(
            f"{model.method} sees only the window, so {option} does not apply; leave it out, or use context"
        )


def classify_batches(
    batches: Iterable[Table],
    model: Model,
    summary: Summary,
    store: ProteinStore | None = None,
    *,
    assume_secreted: bool = False,
    calls_only: bool = False,
) -> Iterator[pl.DataFrame]:
    """Yield predictions in the table's order, and count them in `summary`."""
    if assume_secreted:
        check_uses_proteins(model, "--assume-secreted")
    for table in batches:
        sites = read_sites(table, get_method(model.method), model.ptm, store, assume_secreted=assume_secreted)
        scores = model.score(sites)
        call = scores >= model.threshold
        count(summary, model.ptm.name, len(call), int(call.sum()))
        frame = with_verdicts(table, model.method, verdicts(model.ptm, model.name, scores, model.fpr(scores), call))
        yield frame.filter(call) if calls_only else frame
