"""A run's summary: for each PTM, its calls beside the number that chance would give."""

import json
import logging
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from ptmsite import __version__
from ptmsite.errors import DataError
from ptmsite.files import PathLike, name_of, open_text
from ptmsite.model import Model

log = logging.getLogger(__name__)

Summary = dict[str, Any]

_TOTALS = ("proteins", "residues")
_COUNTS = ("candidates", "calls")
_SETTINGS = ("threshold", "fpr_at_threshold", "model", "method")


def new_summary(models: Sequence[Model], *, counts_proteins: bool = True) -> Summary:
    """The summary of no input."""
    ptms = {}
    for model in models:
        fpr = float(model.calibration.fpr(np.array([model.threshold]))[0]) if model.calibration else None
        ptms[model.ptm.name] = {
            **dict.fromkeys(_COUNTS, 0),
            "expected_by_chance": None if fpr is None else 0.0,
            **dict(zip(_SETTINGS, (model.threshold, fpr, model.name, model.method), strict=True)),
        }
    return {"ptmsite": __version__, **dict.fromkeys(_TOTALS, 0 if counts_proteins else None), "ptms": ptms}


def count(summary: Summary, ptm: str, candidates: int, calls: int) -> None:
    entry = summary["ptms"][ptm]
    entry["candidates"] += candidates
    entry["calls"] += calls
    if entry["fpr_at_threshold"] is not None:
        entry["expected_by_chance"] = round(entry["candidates"] * entry["fpr_at_threshold"], 2)


def add_summaries(paths: Iterable[PathLike]) -> Summary:
    """The summary that one run over all the chunks would give."""
    first, *others = paths
    total = read_summary(first)
    for path in others:
        part = read_summary(path)
        if _settings(part) != _settings(total):
            raise DataError(f"{name_of(path)}: its models or thresholds differ from {name_of(first)}'s; rerun it alike")
        for name in _TOTALS:
            total[name] = None if None in (total[name], part[name]) else total[name] + part[name]
        for ptm, entry in part["ptms"].items():
            count(total, ptm, entry["candidates"], entry["calls"])
    return total


def read_summary(path: PathLike) -> Summary:
    with open_text(path) as text:
        content = text.read(1 << 20)
    try:
        summary: Summary = json.loads(content)
        entries = summary["ptms"].values()
        numbers = [entry[name] for entry in entries for name in (*_COUNTS, "threshold")]
        numbers += [entry[name] or 0 for entry in entries for name in ("expected_by_chance", "fpr_at_threshold")]
        if _settings(summary) and all(number >= 0 for number in numbers + [summary[name] or 0 for name in _TOTALS]):
            return summary
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    raise DataError(f"{name_of(path)}: not a ptmsite summary; give the file that ptmsite-predict --summary wrote")


def log_summary(summary: Summary) -> None:
    for ptm, entry in summary["ptms"].items():
        chance = entry["expected_by_chance"]
        beside = "" if chance is None else f"; about {chance:,.1f} expected by chance"
        log.info("%s", f"{ptm}: {entry['calls']:,} of {entry['candidates']:,} candidates called{beside}")


def format_json(document: dict[str, Any]) -> bytes:
    return json.dumps(document, indent=2).encode() + b"\n"


def _settings(summary: Summary) -> dict[str, list[Any]]:
    return {ptm: [entry[name] for name in _SETTINGS] for ptm, entry in summary["ptms"].items()}
