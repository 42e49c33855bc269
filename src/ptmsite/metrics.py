"""How well labelled predictions agree with their labels."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from ptmsite.alphabet import Array, Flags, Floats
from ptmsite.errors import DataError, quoted
from ptmsite.tables import Table

REQUIRED = ("ptm", "score", "call")
COUNTS = ("tp", "fp", "tn", "fn")
FRACTIONS = ("sn", "sp", "acc", "mcc", "auroc", "average_precision")

Metrics = dict[str, Any]


class Tally(NamedTuple):
    """The number of sites with each combination of label, score and call."""

    label: Flags
    score: Floats
    call: Flags
    sites: Array


@dataclass(frozen=True, eq=False)
class Ranking:
    """For each distinct score, from the highest down: the modified and unmodified sites that reach it."""

    scores: Floats
    tp: Floats
    fp: Floats

    @classmethod
    def of(cls, label: Flags, scores: Floats, weights: Array | float = 1.0) -> "Ranking":
        negated, step = np.unique(-scores, return_inverse=True)
        return cls(-negated, np.bincount(step, label * weights).cumsum(), np.bincount(step, ~label * weights).cumsum())

    def auroc(self) -> float:
        return float(_ratio(np.trapezoid(np.append(0, self.tp), np.append(0, self.fp)), self.tp[-1] * self.fp[-1]))

    def average_precision(self) -> float:
        precision = self.tp / np.maximum(self.tp + self.fp, 1e-300)
        return float(_ratio(np.diff(self.tp, prepend=0) @ precision, self.tp[-1]))


def matthews(tp: Any, fp: Any, tn: Any, fn: Any) -> Floats:
    """The standard MCC; NaN where undefined."""
    return _ratio(tp * tn - fp * fn, np.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)))


def measure(label: Flags, scores: Floats, call: Flags, weights: Array | float = 1.0) -> Metrics:
    """COUNTS and FRACTIONS; None where undefined. A row stands for `weights` sites."""
    tp, fp, tn, fn = (
        (cell * weights).sum(dtype=float) for cell in (label & call, ~label & call, ~label & ~call, label & ~call)
    )
    ranking = Ranking.of(label, scores, weights)
    fractions: list[Any] = [
        _ratio(tp, tp + fn),
        _ratio(tn, tn + fp),
        _ratio(tp + tn, tp + fp + tn + fn),
        matthews(tp, fp, tn, fn),
        ranking.auroc(),
        ranking.average_precision(),
    ]
    values = [*map(int, (tp, fp, tn, fn)), *(None if np.isnan(value) else float(value) for value in fractions)]
    return dict(zip(COUNTS + FRACTIONS, values, strict=True))


def tally_models(batches: Iterable[Table]) -> dict[tuple[str, str | None], Tally]:
    """The tally of each PTM and model."""
    keys = ["ptm", "model", "label", "score", "call"]
    tallies: list[pl.DataFrame] = []

    def merged() -> pl.DataFrame:
        return pl.concat(tallies).group_by(keys).agg(pl.col("sites").sum())

    for table in filter(len, batches):
        table.require("label", "give predictions from ptmsite-validate, or from ptmsite-classify on labelled windows")
        model = table.frame["model"] if "model" in table else pl.Series([None] * len(table), dtype=pl.String)
        ptm = table.text("ptm").str.to_lowercase()
        columns = [ptm, model, table.flags("label"), table.numbers("score"), table.flags("call")]
        tallies.append(pl.DataFrame(dict(zip(keys, columns, strict=True))).with_columns(sites=pl.lit(1, pl.Int64)))
        if sum(map(len, tallies[1:])) > max(len(tallies[0]), 200_000):  # memory follows the distinct scores only
            tallies = [merged()]
    groups = merged().sort("ptm", "model").group_by("ptm", "model", maintain_order=True) if tallies else ()
    return {(ptm, model): Tally(*(rows[name].to_numpy() for name in Tally._fields)) for (ptm, model), rows in groups}


def measure_models(batches: Iterable[Table]) -> list[Metrics]:
    """The metrics of each PTM and model, with their names."""
    return [{"ptm": ptm, "model": model} | measure(*tally) for (ptm, model), tally in tally_models(batches).items()]


def by_ptm(results: list[Metrics], source: str) -> dict[str, Metrics]:
    """The results keyed by PTM, which needs one model for each."""
    keyed: dict[str, Metrics] = {}
    for result in results:
        if result["ptm"] in keyed:
            raise DataError(
                f"{source}: {quoted(result['ptm'])} was scored by several models, which are never pooled; "
                "compare them with --format tsv"
            )
        keyed[result["ptm"]] = {name: value for name, value in result.items() if name != "ptm"}
    return keyed


def comparison(results: list[Metrics]) -> pl.DataFrame:
    """The results as one table."""
    types = {"ptm": str, "model": str} | dict.fromkeys(COUNTS, int) | dict.fromkeys(FRACTIONS, float)
    return pl.DataFrame(results, schema=types)


def _ratio(numerator: Any, denominator: Any) -> Floats:
    return numerator / np.where(denominator > 0, denominator, np.nan)
