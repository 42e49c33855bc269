"""Called sites in the formats that other tools read."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from typing import BinaryIO

import polars as pl

from ptmsite.calls import Calls
from ptmsite.errors import DataError, quoted
from ptmsite.export import gff3, peff, uniprot_xml
from ptmsite.proteins import Proteins
from ptmsite.ptms import PTM
from ptmsite.tables import Table

log = logging.getLogger(__name__)

FORMATS = {"gff3": gff3, "peff": peff, "uniprot-xml": uniprot_xml}


def export(
    predictions: Iterable[Table], proteins: Iterable[Proteins], ptms: Mapping[str, PTM], format: str, output: BinaryIO
) -> None:
    """Write the called sites. Every format follows the FASTA's order, whatever the table's."""
    with Calls() as calls:
        background = 0
        for table in predictions:
            rows = calls.add(table)
            table.check(rows.call & ~rows.placed & ~rows.background, "protein", "is empty; bare peptides have no place")
            background += int((rows.call & rows.background).sum())
        tracks = [(_definition(track.ptm, ptms, calls.source), track.model) for track in calls.tracks]
        names = [ptm.name for ptm, _ in tracks]
        for name in names:
            if names.count(name) > 1 and not FORMATS[format].NAMES_MODELS:
                raise DataError(
                    f"{calls.source}: {quoted(name)} was scored by several models, which {format} would pool; "
                    "keep one model's rows, or use --format gff3"
                )
        FORMATS[format].write(output, _checked(calls, proteins, [ptm for ptm, _ in tracks]), tracks)
    if background:
        log.info("left out %d call(s) in background proteins", background)


def _definition(name: str, ptms: Mapping[str, PTM], source: str) -> PTM:
    if name not in ptms:
        raise DataError(f"{source}: unknown PTM {quoted(name)}; give its definition with --ptm-file or --model")
    return ptms[name]


def _checked(calls: Calls, batches: Iterable[Proteins], ptms: list[PTM]) -> Iterator[tuple[Proteins, pl.DataFrame]]:
    residues = pl.Series([ptm.residue for ptm in ptms], dtype=pl.String)
    for proteins, sites in calls.match(batches):
        for site in sites.filter(sites["residue"] != residues.gather(sites["track"])).head(1).iter_rows(named=True):
            ptm = ptms[site["track"]]
            raise DataError(
                f"{calls.source}, line {site['line']}: {ptm.name} needs {ptm.residue}, but the FASTA has "
                f"{site['residue']} there; check the PTM's definition and the FASTA"
            )
        yield proteins, sites
