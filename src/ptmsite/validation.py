"""Scoring each labelled site with a model that never saw it (or, for self-consistency, that did)."""

import numpy as np
import polars as pl

from ptmsite.alphabet import Floats, Indices
from ptmsite.classification import verdicts, with_verdicts
from ptmsite.errors import DataError, quoted
from ptmsite.folds import grouped_folds, random_folds
from ptmsite.methods import get_method
from ptmsite.progress import counted
from ptmsite.ptms import PTM
from ptmsite.sites import Labels
from ptmsite.store import ProteinStore
from ptmsite.tables import DECIMALS, Table
from ptmsite.training import train
from ptmsite.window_table import read_training_set

SCHEMES = ("jackknife", "kfold", "grouped", "self")


def validate(
    table: Table,
    ptm: PTM,
    method_name: str,
    scheme: str,
    store: ProteinStore | None = None,
    *,
    folds: int = 5,
    max_fpr: float | None = None,
    seed: int = 0,
) -> pl.DataFrame:
    """Labelled predictions. Each fold learns everything afresh: features, parameters, fpr and threshold."""
    if scheme not in SCHEMES:
        raise DataError(f"unknown scheme {quoted(scheme)}; choose from {', '.join(SCHEMES)}")
    scores, fpr, threshold = (
        _score(table, ptm, method_name, scheme, store, folds, max_fpr, seed) if len(table) else np.empty((3, 0))
    )
    name = f"{method_name}-{ptm.name}-{scheme}"
    return with_verdicts(table, method_name, verdicts(ptm, name, scores, fpr, scores >= threshold))


def _score(
    table: Table,
    ptm: PTM,
    method_name: str,
    scheme: str,
    store: ProteinStore | None,
    folds: int,
    max_fpr: float | None,
    seed: int,
) -> Floats:
    """Three rows: each site's score, its fpr, and the threshold of its fold."""
    method = get_method(method_name)
    sites, labels = read_training_set(table, method, ptm, store)
    scores, fpr, threshold = results = np.full((3, len(sites)), np.nan)
    shortcut = getattr(method, "jackknife", None)
    if scheme == "jackknife" and shortcut and not max_fpr and min(labels.label.sum(), (~labels.label).sum()) > 2:
        scores[:], threshold[:] = shortcut(sites, labels).round(DECIMALS), method.THRESHOLD
    else:
        if scheme == "jackknife" and len(sites) > method.MAX_REFITS:
            raise DataError(
                f"{table.source}: a {method_name} jackknife retrains for every window, and takes at most "
                f"{method.MAX_REFITS:,}; use --scheme grouped or kfold"
            )
        fold = _folds(table, labels, scheme, folds, seed)
        for number in counted(np.unique(fold).tolist(), "fold"):
            held = fold == number
            seen = held if scheme == "self" else ~held
            try:
                model = train(sites.take(seen), labels.take(seen), ptm, method_name, max_fpr=max_fpr, seed=seed)
            except DataError as error:
                raise DataError(f"{table.source}, {scheme} fold {number + 1}: {error}") from error
            scores[held] = model.score(sites.take(held))
            fpr[held], threshold[held] = model.fpr(scores[held]), model.threshold
    return results


def _folds(table: Table, labels: Labels, scheme: str, count: int, seed: int) -> Indices:
    if scheme == "self":
        return np.zeros(len(labels), np.intp)
    if scheme == "jackknife":
        return np.arange(len(labels))
    if scheme == "kfold":
        return random_folds(labels.label, count, seed)
    if "fold" in table and table.frame["fold"].count():
        return _given_folds(table, labels, seed)
    if "group" not in table:
        table.require("protein", "grouped validation needs it or 'group'; use --scheme kfold for bare peptides")
    return grouped_folds(labels, count, seed)


def _given_folds(table: Table, labels: Labels, seed: int) -> Indices:
    """The table's own folds. Groups that have none are dealt out among them."""
    given = table.frame["fold"].is_not_null().to_numpy()
    names, numbers = np.unique(table.filter(given).integers("fold"), return_inverse=True)
    of_group = np.empty(labels.group.max() + 1, np.intp)
    of_group[labels.group] = grouped_folds(labels, len(names), seed)
    of_group[labels.group[given]] = numbers
    folds = of_group[labels.group]
    table.filter(given).check(folds[given] != numbers, "fold", "splits a group; keep each group in one fold")
    return folds
