"""What a training set needs of a UniProt entry, whichever layout it came in."""

import re
from dataclasses import dataclass
from datetime import date

EXPERIMENTAL_CODE = "ECO:0000269"

# Until this release UniProt had no such code: a feature was experimental unless it carried a qualifier.
EVIDENCE_CODES_SINCE = date(2014, 10, 1)
QUALIFIER = re.compile(r"\((?:by similarity|potential|probable)\)", re.IGNORECASE)

_ISOFORM_REMARK = re.compile(r"\bin isoform\b", re.IGNORECASE)
_NAME_END = re.compile(rf";|\{{ECO:|\(in isoform\b|{QUALIFIER.pattern}", re.IGNORECASE)


@dataclass(frozen=True)
class Feature:
    """One modified residue. `position` counts from 1, and is None for a range or an uncertain place."""

    name: str
    position: int | None
    on_isoform: bool
    experimental: bool
    pubmed: tuple[str, ...]


@dataclass(frozen=True)
class Entry:
    """A protein's displayed sequence and its wanted features."""

    accession: str
    description: str
    sequence: str
    features: tuple[Feature, ...]


class DamagedEntry(Exception):
    """An entry lacks a part that every UniProt entry has."""


def modification_name(note: str) -> str:
    """Return the bare, lower-case name in a note such as `4-hydroxyproline; by EGLN1 (By similarity).`"""
    name = _NAME_END.split(note, maxsplit=1)[0]
    return name.strip(" .").lower()


def names_isoform(note: str) -> bool:
    """Say whether a note confines its feature to an isoform, as older releases did."""
    return _ISOFORM_REMARK.search(note) is not None


def make_entry(accession: str, titles: list[str], residues: str, length: str, features: list[Feature]) -> Entry:
    """Build an entry, after checking its sequence against the length that it declares."""
    sequence = "".join(residues.split())
    if not (sequence.isascii() and sequence.isalpha()) or str(len(sequence)) != length:
        raise DamagedEntry(f"the sequence of {accession} is not the {length} residues that it declares")
    return Entry(accession, " ".join(" ".join(titles).split()), sequence.upper(), tuple(features))
