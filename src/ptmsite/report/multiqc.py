"""A summary that MultiQC shows as a table, with a row for each sample."""

import html
from pathlib import Path
from typing import Any

from ptmsite.files import PathLike
from ptmsite.metrics import measure
from ptmsite.report.findings import Findings

_COLUMNS: dict[str, dict[str, Any]] = {
    "calls": {"description": "Sites called", "format": "{:,.0f}", "scale": "Blues"},
    "by chance": {"description": "Calls that chance alone would give", "format": "{:,.1f}", "scale": "Greys"},
    "candidates": {"description": "Residues scored", "format": "{:,.0f}", "scale": False, "hidden": True},
    "MCC": {"description": "Matthews correlation with the labels", "format": "{:.3f}", "min": -1, "max": 1},
    "AUROC": {"description": "Area under the ROC curve", "format": "{:.3f}", "min": 0, "max": 1},
    "AP": {"description": "Average precision", "format": "{:.3f}", "min": 0, "max": 1},
    "model": {"description": "The model that scored the sites", "hidden": True},
}


def sample_name(path: PathLike) -> str:
    """The NAME of NAME_mqc.json."""
    return Path(path).stem.removesuffix("_mqc")


def summarise(findings: Findings, sample: str) -> dict[str, Any]:
    """MultiQC's custom content. It puts names into its page as they are, so they are escaped here."""
    row: dict[str, Any] = {"proteins": findings.searched}
    headers: dict[str, Any] = {"proteins": {"title": "Proteins", "format": "{:,.0f}", "scale": False}}
    ptms = [result.track.ptm for result in findings.results]
    for result in sorted(findings.results, key=lambda result: (result.track.ptm, result.track.model or "")):
        ptm, model = result.track.ptm, result.track.model
        name = html.escape(ptm if ptms.count(ptm) == 1 else f"{ptm} ({model})")
        values = {"calls": result.calls, "by chance": result.by_chance, "candidates": result.candidates}
        if result.tally:
            metrics = measure(*result.tally)
            values |= {"MCC": metrics["mcc"], "AUROC": metrics["auroc"], "AP": metrics["average_precision"]}
        for column, value in (values | {"model": model and html.escape(model)}).items():
            headers[f"{name} {column}"] = {"title": f"{name} {column}", **_COLUMNS[column]}
            if value is not None:
                row[f"{name} {column}"] = value
    return {
        "id": "ptmsite",
        "section_name": "ptmsite",
        "description": "Predicted modification sites, beside the number of calls that chance would give.",
        "plot_type": "table",
        "pconfig": {"id": "ptmsite_table", "title": "ptmsite: predicted sites"},
        "headers": headers,
        "data": {html.escape(sample): row},
    }
