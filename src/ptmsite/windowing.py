"""Cutting a window around every candidate residue."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
import polars as pl

from ptmsite.alphabet import FLANK, Indices, around
from ptmsite.errors import DataError
from ptmsite.groups import Groups
from ptmsite.known_sites import KnownSites
from ptmsite.proteins import Proteins, accession
from ptmsite.ptms import PTM
from ptmsite.tables import Table, strings

log = logging.getLogger(__name__)

NO_PROTEINS = Proteins([], [])


def site_columns(proteins: Proteins, offsets: Indices, flank: int = FLANK) -> pl.DataFrame:
    """The protein, position and window of each site."""
    index, position = proteins.locate(offsets)
    protein = pl.Series(proteins.ids, dtype=pl.String).gather(index)
    window = strings(around(proteins.letters, offsets, flank))
    return pl.DataFrame({"protein": protein, "position": position, "window": window})


def window_batches(
    batches: Iterable[Proteins],
    ptm: PTM,
    *,
    flank: int = FLANK,
    sites: Table | None = None,
    background: Iterable[Proteins] | None = None,
    groups: Iterable[Table] = (),
) -> Iterator[pl.DataFrame]:
    """Yield a window table in batches, at least one.

    With `sites` it is a training table: of the proteins that have a site of the PTM, and then of the background.
    """
    families = Groups(groups)

    def cut(proteins: Proteins, modified: Indices | None = None, is_background: bool = False) -> pl.DataFrame:
        shift = max(flank - proteins.margin, 0)
        offsets = proteins.find(ptm.residue)
        padded = replace(proteins, margin=flank) if shift else proteins
        frame = site_columns(padded, padded.find(ptm.residue) if shift else offsets, flank)
        frame = frame.select("protein", "position", pl.lit(ptm.name).alias("ptm"), "window")
        if modified is not None:
            frame = frame.with_columns(label=np.isin(offsets, modified).astype(np.uint8))
        if modified is not None or families.entries:
            frame = frame.hstack(families.columns(proteins.ids)[proteins.locate(offsets)[0]])
        if modified is not None:
            frame = frame.with_columns(background=np.full(len(offsets), is_background, np.uint8))
        return frame

    if sites is None:
        if background is not None:
            raise DataError("background proteins serve training only; give the known sites too")
        yield cut(NO_PROTEINS)
        yield from map(cut, batches)
    else:
        yield cut(NO_PROTEINS, np.empty(0, np.intp))
        for proteins, modified, is_background in _training_proteins(batches, KnownSites(sites, ptm), background or ()):
            yield cut(proteins, modified, is_background)
    if families.entries and families.asked and not families.matched:
        raise DataError("the groups table names none of the proteins; use the IDs or accessions of the FASTA")


def _training_proteins(
    batches: Iterable[Proteins], known: KnownSites, background: Iterable[Proteins]
) -> Iterator[tuple[Proteins, Indices, bool]]:
    labelled: set[str | bytes] = set()
    unused = overlap = 0
    for proteins in batches:
        chosen, modified = known.select(proteins)
        labelled.update(map(accession, chosen.ids), chosen.sequences)
        unused += len(proteins) - len(chosen)
        yield chosen, modified, False
    known.check_all_found()
    for proteins in background:  # often a whole proteome, which holds the labelled proteins too
        records = enumerate(zip(proteins.ids, proteins.sequences, strict=True))
        keep = [i for i, (name, sequence) in records if accession(name) not in labelled and sequence not in labelled]
        overlap += len(proteins) - len(keep)
        yield proteins.take(keep), np.empty(0, np.intp), True
    if unused:
        log.info("left out %d protein(s) with no known %s site; --background adds negatives", unused, known.ptm.name)
    if overlap:
        log.info("left %d labelled protein(s) out of the background", overlap)
