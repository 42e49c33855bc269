"""From proteins to predicted sites in one streaming pass."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

import numpy as np
import polars as pl

from ptmsite.classification import COLUMNS, check_uses_proteins, verdicts
from ptmsite.errors import DataError, quoted
from ptmsite.methods import get_method
from ptmsite.model import SHIPPED_PTMS, Model, shipped_model
from ptmsite.proteins import Proteins
from ptmsite.sites import Sites
from ptmsite.summary import Summary, count
from ptmsite.windowing import NO_PROTEINS, site_columns

T = TypeVar("T")
U = TypeVar("U")


def choose_models(
    ptms: Sequence[str] = (), method: str | None = None, models: Sequence[Model] = (), max_fpr: float | None = None
) -> list[Model]:
    """One model for each PTM asked for: of the user's own if there are any, else of the shipped ones."""
    wanted = list(dict.fromkeys(name.lower() for name in ptms))
    if models and method:
        raise DataError("a model file brings its own method; give a method or models, not both")
    if not models:
        models = [shipped_model(name, method) for name in wanted or SHIPPED_PTMS]
    names = [model.ptm.name for model in models]
    for name in wanted + names:
        if names.count(name) != 1:
            raise DataError(f"{names.count(name)} of the given models are for {quoted(name)}; give exactly one")
    return [model.with_max_fpr(max_fpr) for model in models if not wanted or model.ptm.name in wanted]


@dataclass(frozen=True)
class Predictor:
    """Models, and how to apply them."""

    models: Sequence[Model]
    all_sites: bool = False
    assume_secreted: bool = False
    explain: bool = False

    def __post_init__(self) -> None:
        for model in self.models:
            if self.assume_secreted or self.explain:
                check_uses_proteins(model, "--explain" if self.explain else "--assume-secreted")

    def run(
        self, batches: Iterable[Proteins], summary: Summary, finish: Callable[[pl.DataFrame, bool], T], threads: int = 1
    ) -> Iterator[T]:
        """Yield `finish(predictions, is_first)` for each batch, at least once, and count in `summary`."""

        def work(proteins: Proteins) -> tuple[Proteins, T, list[tuple[int, int]]]:
            frame, counts = self._predict(proteins)
            return proteins, finish(frame, proteins is NO_PROTEINS), counts

        for proteins, result, counts in _in_order(work, chain([NO_PROTEINS], batches), threads):
            summary["proteins"] += len(proteins)
            summary["residues"] += int(proteins.lengths.sum())
            for model, (candidates, calls) in zip(self.models, counts, strict=True):
                count(summary, model.ptm.name, candidates, calls)
            yield result

    def _predict(self, proteins: Proteins) -> tuple[pl.DataFrame, list[tuple[int, int]]]:
        """A batch's predictions, and each model's numbers of candidates and calls."""
        parts, offsets, counts = [], [], []
        for model in self.models:
            sites = Sites.in_proteins(proteins, proteins.find(model.ptm.residue), assume_secreted=self.assume_secreted)
            scores = model.score(sites)
            call = scores >= model.threshold
            counts.append((len(sites), int(np.count_nonzero(call))))
            if not self.all_sites:
                rows = np.flatnonzero(call)
                sites, scores, call = sites.take(rows), scores[rows], call[rows]
            part = verdicts(model.ptm, model.name, scores, model.fpr(scores), call)
            parts.append(part.hstack(_explanation(model, sites)) if self.explain else part)
            offsets.append(sites.offsets)
        merged = np.concatenate(offsets)
        order = np.argsort(merged, kind="stable")
        frame = site_columns(proteins, merged[order]).hstack(pl.concat(parts, how="diagonal_relaxed")[order])
        return frame.select(*COLUMNS, pl.exclude(COLUMNS)), counts


def _explanation(model: Model, sites: Sites) -> list[pl.Series]:
    method = get_method(model.method)
    if not len(sites):
        return [pl.Series(name, dtype=pl.UInt8) for name in method.EXPLAIN]
    features = method.features(sites, model.parameters)
    return [pl.Series(name, features[name]) for name in method.EXPLAIN]


def _in_order(work: Callable[[T], U], items: Iterable[T], threads: int) -> Iterator[U]:
    """Like `map`, on threads, and never far ahead of the consumer."""
    if threads == 1:
        yield from map(work, items)
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    with ThreadPoolExecutor(threads) as pool:
        running: deque[Future[U]] = deque()
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > 2 * threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
