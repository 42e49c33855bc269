"""The HTML report: one file that needs no network, and that stays readable without its scripts and styles."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ptmsite import __version__
from ptmsite.model import SHIPPED_PTMS
from ptmsite.report import figures, wording
from ptmsite.report.findings import Findings, Protein, Result

ROOM = 8_000_000  # bytes for the proteins and their rows in the table
FEW = 20  # up to this many proteins keep the FASTA's order
_UNFOLDED = 5  # up to this many show their sequences at once
_LINE = 100  # residues
_SHOWN_FLANK = 10
_MAX_MISFITS = 3
_COLOURS = ("#0067a5", "#00795a", "#c04a00", "#a0457e", "#5d4aa8", "#7d6608", "#b3261e", "#45606e")


@dataclass(frozen=True, eq=False)
class TrackView:
    """A result as the page shows it."""

    result: Result
    name: str
    colour: str
    logo: figures.Logo | None
    accuracy: figures.Accuracy | None


@dataclass(frozen=True)
class SiteView:
    track: TrackView
    name: str  # such as Y14
    position: int
    score: float
    fpr: float | None
    label: int
    before: str
    after: str


@dataclass(frozen=True)
class ProteinView:
    protein: Protein
    lanes: dict[TrackView, list[SiteView]]
    section: Markup
    rows: Markup


def render(findings: Findings, title: str) -> bytes:
    """The page, in ASCII, so that it reads the same when a viewer drops its character set."""
    templates = _environment()
    tracks = _tracks(findings)
    columns = {
        "fpr": any(protein.sites["fpr"].count() for protein in findings.proteins),
        "label": any(track.accuracy for track in tracks.values()),
    }
    shown = list(_as_many_as_fit(findings, tracks, templates.get_template("protein.html").module, columns))
    ranked = findings.with_calls > FEW
    page = templates.get_template("report.html").render(
        title=title,
        version=__version__,
        findings=findings,
        tracks=list(tracks.values()),
        columns=columns,
        ranked=ranked,
        shown=shown if ranked else sorted(shown, key=lambda view: view.protein.number),
        shown_sites=sum(len(view.protein.sites) for view in shown),
    )
    return _ascii(page)


def _environment() -> Environment:
    loader = FileSystemLoader(Path(__file__).with_name("templates"))
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.globals.update(wording=wording, ticks=figures.ticks, text_map=figures.text_map)
    templates.filters.update(counted=wording.counted, fraction=wording.fraction, per_10000=wording.per_10000)
    return templates


def _tracks(findings: Findings) -> dict[int, TrackView]:
    """By track number, in an order that does not depend on the table's. Each built-in PTM keeps its colour."""
    results = findings.results
    own_colours = dict(zip(SHIPPED_PTMS, _COLOURS, strict=False))
    spare_colours = cycle(_COLOURS[len(SHIPPED_PTMS) :])

    def order(number: int) -> tuple[int, str, str]:
        ptm = results[number].track.ptm
        return (*SHIPPED_PTMS, ptm).index(ptm), ptm, results[number].track.model or ""

    views = {}
    for number in sorted(range(len(results)), key=order):
        result = results[number]
        views[number] = TrackView(
            result,
            name=findings.name_of(result),
            colour=own_colours.pop(result.track.ptm, "") or next(spare_colours),
            logo=figures.logo(result.letters) if result.letters.any() else None,
            accuracy=figures.accuracy(result.tally) if result.tally else None,
        )
    return views


def _as_many_as_fit(
    findings: Findings, tracks: dict[int, TrackView], macros: Any, columns: dict[str, bool]
) -> Iterator[ProteinView]:
    """The strongest proteins, each with all its sites. One that is too large is passed over."""
    room, misfits, unfolded = ROOM, 0, findings.with_calls <= _UNFOLDED
    for protein in findings.proteins:
        if 200 * len(protein.sites) + len(protein.sequence) <= room:  # the least that it could take
            sites = _sites(protein, tracks)
            lanes = {
                track: own for track in tracks.values() if (own := [site for site in sites if site.track is track])
            }
            section = macros.section(protein, lanes, _lines(protein.sequence, sites, macros), unfolded)
            view = ProteinView(protein, lanes, section, macros.rows(protein, sites, columns))
            if (size := len(_ascii(view.section)) + len(_ascii(view.rows))) <= room:
                room -= size
                yield view
                continue
        misfits += 1
        if misfits == _MAX_MISFITS:
            return


def _sites(protein: Protein, tracks: dict[int, TrackView]) -> list[SiteView]:
    padded = " " * _SHOWN_FLANK + protein.sequence
    names = ("track", "residue", "position", "score", "fpr", "label")
    sites = [
        SiteView(
            tracks[track],
            f"{residue}{position}",
            position,
            score,
            fpr,
            label,
            before=padded[position - 1 : position - 1 + _SHOWN_FLANK],
            after=protein.sequence[position : position + _SHOWN_FLANK],
        )
        for track, residue, position, score, fpr, label in zip(*(protein.sites[name] for name in names), strict=True)
    ]
    return sorted(sites, key=lambda site: (site.position, site.track.name))


def _lines(sequence: str, sites: list[SiteView], macros: Any) -> Markup:
    """The sequence in numbered lines and blocks of ten, with its sites marked. It holds only letters."""
    cells = list(sequence)
    for site in reversed(sites):
        cells[site.position - 1] = macros.mark(site)
    blocks = ["".join(cells[start : start + 10]) for start in range(0, len(cells), 10)]
    width = len(str(len(sequence)))
    lines = (
        f"{start + 1:>{width}} {' '.join(blocks[start // 10 : (start + _LINE) // 10])}"
        for start in range(0, len(cells), _LINE)
    )
    return Markup("\n".join(lines))


def _ascii(text: str) -> bytes:
    return str(text).encode("ascii", "xmlcharrefreplace")
