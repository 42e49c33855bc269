"""A summary that MultiQC shows as a table, with a row for each sample and PTM."""

import html
from pathlib import Path
from typing import Any

from ptmsite.files import PathLike
from ptmsite.metrics import measure
from ptmsite.report.findings import Findings, Result

# MultiQC takes the columns of all samples from one of their files, so every file names the same ones.
_COUNT = {"format": "{:,.0f}", "scale": False}
_FRACTION = {"format": "{:.3f}", "min": 0, "max": 1}
_COLUMNS = {
    "calls": _COUNT | {"title": "Calls", "description": "Sites called", "scale": "Blues"},
    "by_chance": _COUNT | {"title": "By chance", "description": "Calls that chance would give", "format": "{:,.1f}"},
    "candidates": _COUNT | {"title": "Candidates", "description": "Residues scored"},
    "proteins": _COUNT | {"title": "Proteins", "description": "Proteins with a call"},
    "mcc": _FRACTION | {"title": "MCC", "description": "Matthews correlation with the labels", "min": -1},
    "auroc": _FRACTION | {"title": "AUROC", "description": "Area under the ROC curve"},
    "average_precision": _FRACTION | {"title": "AP", "description": "Average precision"},
    "model": {"title": "Model", "description": "The model that scored the sites"},
}


def sample_name(path: PathLike) -> str:
    """The NAME of NAME_mqc.json or NAME.ptmsite_mqc.json."""
    return Path(path).stem.removesuffix("_mqc").removesuffix(".ptmsite")


def summarise(findings: Findings, sample: str) -> dict[str, Any]:
    """MultiQC's custom content. It puts names into its page as they are, so they are escaped here."""
    # The sample comes last, since MultiQC cuts a name off at what looks like a file extension.
    rows = {
        html.escape(f"{findings.name_of(result)}: {sample}", quote=False): _row(result) for result in findings.results
    }
    return {
        "id": "ptmsite",
        "section_name": "ptmsite",
        "description": "Predicted modification sites, beside the number of calls that chance would give.",
        "plot_type": "table",
        "pconfig": {"id": "ptmsite_table", "title": "ptmsite: predicted sites", "col1_header": "PTM: sample"},
        "headers": _COLUMNS,
        "data": dict(sorted(rows.items())) or {html.escape(sample, quote=False): {"calls": 0}},
    }


def _row(result: Result) -> dict[str, Any]:
    values = (measure(*result.tally) if result.tally else {}) | {
        "calls": result.calls,
        "by_chance": result.by_chance and round(result.by_chance, 2),
        "candidates": result.candidates,
        "proteins": result.proteins,
        "model": result.track.model and html.escape(result.track.model),
    }
    return {column: values[column] for column in _COLUMNS if values.get(column) is not None}
