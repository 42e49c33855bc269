"""A user's table of known sites, matched against their proteins."""

import logging
import unicodedata
from collections import defaultdict

import numpy as np

from ptmsite.alphabet import Indices
from ptmsite.errors import DataError, quoted
from ptmsite.model import SHIPPED_PTMS
from ptmsite.proteins import Proteins, accession
from ptmsite.ptms import PTM
from ptmsite.tables import Table

log = logging.getLogger(__name__)

REQUIRED = ("protein", "position")


class KnownSites:
    """The sites of one PTM. Every one must land on the PTM's residue, since a shifted list ruins training silently."""

    def __init__(self, table: Table, ptm: PTM) -> None:
        self.table, self.ptm = _rows_of(table, ptm), ptm
        self.positions = self.table.integers("position")
        self.rows: defaultdict[str, list[int]] = defaultdict(list)
        for row, name in enumerate(self.table.text("protein")):
            self.rows[name].append(row)
        self.matches: dict[str, str] = {}  # from a name in the table to an ID in the FASTA

    def select(self, proteins: Proteins) -> tuple[Proteins, Indices]:
        """The proteins that have sites, and those sites' offsets among them."""
        rows = {index: found for index, name in enumerate(proteins.ids) if (found := self._match(name))}
        chosen = proteins.take(list(rows))
        offsets = [
            start + self._position(row, sequence) - 1
            for found, start, sequence in zip(rows.values(), chosen.starts, chosen.sequences, strict=True)
            for row in found
        ]
        return chosen, np.array(offsets, np.intp)

    def check_all_found(self) -> None:
        for name, rows in self.rows.items():
            if name not in self.matches:
                self.table.fail(rows[0], f"protein {quoted(name)} is not in the FASTA; add it, or remove its sites")

    def _match(self, identifier: str) -> list[int]:
        rows = []
        for name in {identifier, accession(identifier)} & self.rows.keys():
            if (other := self.matches.setdefault(name, identifier)) != identifier:
                problem = f"{quoted(name)} matches both {quoted(other)} and {quoted(identifier)}; keep one in the FASTA"
                self.table.fail(self.rows[name][0], problem)
            rows += self.rows[name]
        return sorted(rows)

    def _position(self, row: int, sequence: bytes) -> int:
        position = int(self.positions[row])
        if not 1 <= position <= len(sequence):
            problem = f"is outside its {len(sequence)} residues"
        elif (residue := chr(sequence[position - 1])) != self.ptm.residue:
            problem = f"is {residue}, not the {self.ptm.residue} of {self.ptm.name}"
        else:
            return position
        self.table.fail(
            row,
            f"position {position} of {quoted(self.table.frame[row, 'protein'])} {problem}; "
            "count from 1 on the sequence in the FASTA, signal peptide included",
        )


def _rows_of(table: Table, ptm: PTM) -> Table:
    if "label" in table:
        table = table.filter(table.flags("label"))
    if "ptm" in table and len(table):
        names = table.text("ptm")
        wanted = {_plain(name) for name in (ptm.name, ptm.uniprot_name, *ptm.uniprot_synonyms) if name}
        others = sorted(name for name in names.unique() if _plain(name) not in wanted)
        keep = ~names.is_in(others).to_numpy()
        if not keep.any():
            raise DataError(f"{table.source}: no site of {ptm.name}, only of {quoted(', '.join(others))}; check --ptm")
        if unknown := [name for name in others if _plain(name) not in SHIPPED_PTMS]:
            log.warning("%s: left out the sites of %s", table.source, quoted(", ".join(unknown)))
        table = table.filter(keep)
    if "residue" in table:
        letters = table.frame["residue"].str.to_uppercase()
        wrong = ((letters.str.len_chars() == 1) & (letters != ptm.residue)).fill_null(False)
        table.check(wrong, "residue", f"is not the {ptm.residue} of {ptm.name}; correct it, or name its PTM in 'ptm'")
    return table


def _plain(name: str) -> str:
    """A PTM's name without case, spaces and punctuation. UniProt's remarks, as in `; partial`, are dropped."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).partition(";")[0].lower()))
