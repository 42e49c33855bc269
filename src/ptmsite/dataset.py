"""From a UniProt download to a training set: proteins, and their known sites."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence

import polars as pl

from ptmsite.errors import DataError, quoted
from ptmsite.files import PathLike, name_of
from ptmsite.proteins import Proteins
from ptmsite.ptms import PTM
from ptmsite.uniprot import read_entries
from ptmsite.uniprot.entry import Entry, Feature

log = logging.getLogger(__name__)

COLUMNS = {"protein": str, "position": int, "residue": str, "ptm": str, "evidence": str, "pubmed": str}
_BATCH = 1000  # proteins
_NOT_EXPERIMENTAL = "without experimental evidence"

Row = tuple[str, int, str, str, str, str | None]


class Dataset:
    """Picks the sites of some PTMs out of UniProt entries, and counts what it keeps and drops."""

    def __init__(self, ptms: Sequence[PTM], *, experimental_only: bool = True) -> None:
        self.names = {ptm: _uniprot_names(ptm) for ptm in ptms}
        self.experimental_only = experimental_only
        self.counts: Counter[tuple[PTM, str]] = Counter()
        self.dropped: dict[PTM, Counter[str]] = {ptm: Counter() for ptm in ptms}

    def read(self, path: PathLike) -> Iterator[tuple[Proteins, pl.DataFrame]]:
        """Yield the proteins that have a kept site, with those sites, in at least one batch."""
        seen: dict[str, int] = {}
        batch: list[tuple[Entry, list[Row]]] = []
        entries = repeats = kept = 0
        for entry in read_entries(path, set().union(*self.names.values())):
            entries += 1
            if entry is None:
                continue
            if entry.accession in seen:
                if seen[entry.accession] != hash(entry.sequence):
                    raise DataError(
                        f"{name_of(path)}, entry {entries}: {quoted(entry.accession)} came before with another "
                        "sequence; use one UniProt release"
                    )
                repeats += 1
                continue
            seen[entry.accession] = hash(entry.sequence)
            if rows := sorted(row for ptm in self.names for row in self._sites(entry, ptm)):
                batch.append((entry, rows))
                kept += 1
            if len(batch) == _BATCH:
                yield _tabulate(batch)
                batch = []
        yield _tabulate(batch)
        log.info("%s", f"entries: {entries:,} read, {kept:,} kept" + (f", {repeats:,} repeated" if repeats else ""))
        for ptm in self.names:
            self._log(ptm)

    def _sites(self, entry: Entry, ptm: PTM) -> list[Row]:
        """A row for each kept position. UniProt may list several forms at one, such as 3- and 4-hydroxyproline."""
        places: dict[int, list[Feature]] = {}
        for feature in entry.features:
            if feature.name not in self.names[ptm]:
                continue
            if feature.on_isoform:
                self.dropped[ptm]["on another isoform"] += 1
            elif not feature.position:
                self.dropped[ptm]["without one certain position"] += 1
            elif entry.sequence[feature.position - 1 : feature.position] != ptm.residue:
                self.dropped[ptm][f"where the sequence has no {ptm.residue}"] += 1
            else:
                places.setdefault(feature.position, []).append(feature)
        rows: list[Row] = []
        for position, features in places.items():
            experimental = any(feature.experimental for feature in features)
            if experimental or not self.experimental_only:
                articles = ";".join(dict.fromkeys(article for feature in features for article in feature.pubmed))
                evidence = "experimental" if experimental else "other"
                rows.append((entry.accession, position, ptm.residue, ptm.name, evidence, articles or None))
        self.dropped[ptm][_NOT_EXPERIMENTAL] += len(places) - len(rows)
        if rows:
            self.counts[ptm, "proteins"] += 1
            self.counts[ptm, "sites"] += len(rows)
            self.counts[ptm, "false negatives"] += len(places) - len(rows)
        return rows

    def _log(self, ptm: PTM) -> None:
        sites, proteins, doubtful = (self.counts[ptm, what] for what in ("sites", "proteins", "false negatives"))
        dropped = ", ".join(f"{count:,} {why}" for why, count in (+self.dropped[ptm]).most_common())
        line = f"{ptm.name}: kept {sites:,} site(s) in {proteins:,} protein(s); dropped {dropped or 'none'}"
        log.log(logging.INFO if sites else logging.WARNING, "%s", line)
        if doubtful:
            log.info(
                "%s",
                f"{ptm.name}: {doubtful:,} of the dropped sites lie in kept proteins, so training will take them as "
                "unmodified; --evidence any keeps them",
            )


def _uniprot_names(ptm: PTM) -> set[str]:
    return {name.lower() for name in (ptm.uniprot_name or ptm.name, *ptm.uniprot_synonyms)}


def _tabulate(batch: list[tuple[Entry, list[Row]]]) -> tuple[Proteins, pl.DataFrame]:
    proteins = Proteins(
        [entry.accession for entry, _ in batch],
        [entry.sequence.encode() for entry, _ in batch],
        [f"{entry.accession} {entry.description}".strip() for entry, _ in batch],
    )
    return proteins, pl.DataFrame([row for _, rows in batch for row in rows], schema=COLUMNS, orient="row")
