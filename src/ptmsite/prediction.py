"""From proteins to predicted sites in one streaming pass."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
import polars as pl

from ptmsite.alphabet import Array, Floats, Indices
from ptmsite.classification import COLUMNS, check_uses_proteins, verdicts
from ptmsite.errors import DataError, quoted
from ptmsite.methods import get_method
from ptmsite.model import SHIPPED_PTMS, Model, shipped_model
from ptmsite.proteins import Proteins
from ptmsite.sites import Sites
from ptmsite.summary import Summary, count
from ptmsite.windowing import NO_PROTEINS, site_columns


class _Scored(NamedTuple):
    """What one model makes of a batch: the number of candidates, and the sites to print."""

    candidates: int
    offsets: Indices
    scores: Floats
    explanation: dict[str, Array]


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

    def run(self, batches: Iterable[Proteins], summary: Summary, threads: int = 1) -> Iterator[pl.DataFrame]:
        """Yield the predictions in batches, at least one, and count them in `summary`."""
        batches = chain([NO_PROTEINS], batches)
        if threads > 1:
            from ptmsite.parallel import in_parallel

            scored = in_parallel(self._score, batches, threads)
        else:
            scored = ((proteins, self._score(proteins)) for proteins in batches)
        for proteins, results in scored:
            summary["proteins"] += len(proteins)
            summary["residues"] += int(proteins.lengths.sum())
            parts = []
            for model, (candidates, _, scores, explanation) in zip(self.models, results, strict=True):
                call = scores >= model.threshold
                count(summary, model.ptm.name, candidates, int(np.count_nonzero(call)))
                part = verdicts(model.ptm, model.name, scores, model.fpr(scores), call)
                parts.append(part.hstack([pl.Series(*column) for column in explanation.items()]))
            offsets = np.concatenate([result.offsets for result in results])
            order = np.argsort(offsets, kind="stable")
            frame = site_columns(proteins, offsets[order]).hstack(pl.concat(parts, how="diagonal_relaxed")[order])
            yield frame.select(*COLUMNS, pl.exclude(COLUMNS))

    def _score(self, proteins: Proteins) -> list[_Scored]:
        results = []
        for model in self.models:
            sites = Sites.in_proteins(proteins, proteins.find(model.ptm.residue), assume_secreted=self.assume_secreted)
            candidates, scores = len(sites), model.score(sites)
            if not self.all_sites:
                rows = np.flatnonzero(scores >= model.threshold)
                sites, scores = sites.take(rows), scores[rows]
            results.append(
                _Scored(candidates, sites.offsets, scores, _explanation(model, sites) if self.explain else {})
            )
        return results


def _explanation(model: Model, sites: Sites) -> dict[str, Array]:
    method = get_method(model.method)
    if not len(sites):
        return {name: np.empty(0, np.uint8) for name in method.EXPLAIN}
    features = method.features(sites, model.parameters)
    return {name: features[name] for name in method.EXPLAIN}
