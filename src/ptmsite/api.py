"""The Python API: the steps as functions over pandas tables. Bad input raises `DataError`."""

import io
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import pandas as pd
from threadpoolctl import threadpool_limits

from ptmsite import known_sites, metrics, redundancy, training, validation
from ptmsite.classification import classify_batches
from ptmsite.encoding import feature_batches, parameters_of
from ptmsite.errors import DataError, quoted
from ptmsite.fasta import parse_fasta, read_fasta
from ptmsite.files import PathLike
from ptmsite.frames import from_pandas, to_pandas
from ptmsite.groups import read_groups
from ptmsite.hashes import HashMap
from ptmsite.methods import DEFAULT, get_method
from ptmsite.model import Model, load_model
from ptmsite.prediction import Predictor, choose_models
from ptmsite.propensity import learn_matrix
from ptmsite.proteins import Proteins
from ptmsite.ptms import get_ptm
from ptmsite.store import ProteinStore
from ptmsite.summary import new_summary
from ptmsite.tables import Table, read_table
from ptmsite.window_table import REQUIRED, proteins_for, read_training_set
from ptmsite.windowing import window_batches

__all__ = ["classify", "dedupe", "evaluate", "features", "load_model", "predict", "train", "validate", "windows"]

Sequences = PathLike | Mapping[str, str]  # a FASTA file, or sequences by ID
Rows = PathLike | pd.DataFrame


def predict(
    sequences: Sequences,
    ptm: str | Sequence[str] = (),
    *,
    method: str | None = None,
    model: Model | PathLike | Sequence[Model | PathLike] = (),
    all_sites: bool = False,
    max_fpr: float | None = None,
    assume_secreted: bool = False,
    explain: bool = False,
    threads: int = 1,
) -> pd.DataFrame:
    """The called sites, or with `all_sites` every candidate. `attrs["summary"]` holds the run's summary."""
    models = choose_models(_several(ptm), method, [_model(one) for one in _several(model)], max_fpr)
    predictor, summary = Predictor(models, all_sites, assume_secreted, explain), new_summary(models)
    with threadpool_limits(1):
        sites = to_pandas(predictor.run(_proteins(sequences), summary, threads))
    sites.attrs["summary"] = summary
    return sites


def windows(
    sequences: Sequences,
    ptm: str,
    *,
    flank: int = 20,
    sites: Rows | None = None,
    background: Sequences | None = None,
    groups: Rows | None = None,
    ptm_file: PathLike | None = None,
) -> pd.DataFrame:
    """A window around every candidate; with `sites`, labelled for training."""
    families = [from_pandas(g, "groups") if isinstance(g, pd.DataFrame) else read_groups(g) for g in _several(groups)]
    batches = window_batches(
        _proteins(sequences),
        get_ptm(ptm, ptm_file),
        flank=flank,
        sites=None if sites is None else _table(sites, "sites", known_sites.REQUIRED),
        background=None if background is None else _proteins(background),
        groups=families,
    )
    return to_pandas(batches)


def dedupe(table: Rows, identity: float = 0.8, *, flank: int | None = None) -> pd.DataFrame:
    """The windows that iHyd-PseAAC's redundancy filter keeps."""
    return to_pandas([redundancy.dedupe(_table(table), identity, flank)])


def features(
    table: Rows,
    method: str = DEFAULT,
    *,
    sequences: Sequences | Sequence[Sequences] = (),
    model: Model | PathLike | None = None,
    assume_secreted: bool = False,
) -> pd.DataFrame:
    """The windows with a method's features. psdp takes its matrix from `model`, or else from the labels."""
    rows = _table(table)
    parameters = parameters_of(_model(model), method) if model else None
    if method == "psdp" and not parameters:
        parameters = {"matrix": learn_matrix([rows])}
    with _working(method, sequences) as store:
        return to_pandas(
            feature_batches([rows], get_method(method), parameters, store, assume_secreted=assume_secreted)
        )


def train(
    table: Rows,
    ptm: str,
    method: str = DEFAULT,
    *,
    sequences: Sequences | Sequence[Sequences] = (),
    ptm_file: PathLike | None = None,
    max_fpr: float | None = None,
    seed: int = 0,
) -> Model:
    """A model from labelled windows. Keep it with `model.save(path)`."""
    definition = get_ptm(ptm, ptm_file)
    with _working(method, sequences) as store:
        sites, labels = read_training_set(_table(table), get_method(method), definition, store)
        return training.train(sites, labels, definition, method, max_fpr=max_fpr, seed=seed)


def classify(
    table: Rows,
    model: Model | PathLike,
    *,
    sequences: Sequences | Sequence[Sequences] = (),
    max_fpr: float | None = None,
    assume_secreted: bool = False,
) -> pd.DataFrame:
    """A prediction for every window."""
    chosen = _model(model).with_max_fpr(max_fpr)
    with _working(chosen.method, sequences) as store:
        summary = new_summary([chosen])
        return to_pandas(classify_batches([_table(table)], chosen, summary, store, assume_secreted=assume_secreted))


def validate(
    table: Rows,
    ptm: str,
    method: str = DEFAULT,
    scheme: str = "grouped",
    *,
    sequences: Sequences | Sequence[Sequences] = (),
    ptm_file: PathLike | None = None,
    folds: int = 5,
    max_fpr: float | None = None,
    seed: int = 0,
) -> pd.DataFrame:
    """Labelled predictions under a scheme: jackknife, kfold, grouped or self."""
    rows, definition = _table(table), get_ptm(ptm, ptm_file)
    with _working(method, sequences) as store:
        predictions = validation.validate(
            rows, definition, method, scheme, store, folds=folds, max_fpr=max_fpr, seed=seed
        )
    return to_pandas([predictions])


def evaluate(predictions: Rows) -> pd.DataFrame:
    """A row of metrics for each PTM and model."""
    return to_pandas(
        [metrics.comparison(metrics.measure_models([_table(predictions, "predictions", metrics.REQUIRED)]))]
    )


@contextmanager
def _working(method: str, sequences: Sequences | Sequence[Sequences]) -> Iterator[ProteinStore | None]:
    sources = _several(sequences)
    with threadpool_limits(1), proteins_for(get_method(method), _proteins(*sources) if sources else None) as store:
        yield store


def _several(value: object) -> list[Any]:
    if isinstance(value, Sequence) and not isinstance(value, str):
        return list(value)
    return [] if value is None else [value]


def _model(model: Model | PathLike) -> Model:
    return model if isinstance(model, Model) else load_model(model)


def _table(rows: Rows, source: str = "windows", required: Sequence[str] = REQUIRED) -> Table:
    return from_pandas(rows, source) if isinstance(rows, pd.DataFrame) else read_table(rows, required)


def _proteins(*sources: Sequences) -> Iterable[Proteins]:
    seen = HashMap()
    for source in sources:
        if isinstance(source, str | os.PathLike):
            yield from read_fasta(source, seen=seen)
        else:
            yield from parse_fasta(io.StringIO("".join(_record(*item) for item in source.items())), "sequences", seen)


def _record(name: str, sequence: str) -> str:
    """Sequences go through the FASTA reader, to be cleaned and checked like any others."""
    if len(str(name).split()) != 1:
        raise DataError(f"sequences: the ID {quoted(name)} is not one word; remove its spaces")
    if not isinstance(sequence, Iterable) or ">" in str(sequence):
        raise DataError(f"sequences: {quoted(name)} is not a protein sequence; give its letters, with no header")
    return f">{name}\n{sequence.decode() if isinstance(sequence, bytes) else sequence}\n"
