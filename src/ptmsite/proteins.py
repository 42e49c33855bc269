"""A batch of proteins in one array."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from ptmsite.alphabet import FLANK, PADDING, Codes, Indices, encode

_UNIPROT_ID = re.compile(r"(?:sp|tr)\|([^|]+)\|")


def accession(identifier: str) -> str:
    """ACCESSION for an ID of the form `sp|ACCESSION|NAME`; any other ID as it is."""
    match = _UNIPROT_ID.match(identifier)
    return match[1] if match else identifier


@dataclass(frozen=True, eq=False)
class Proteins:
    """Proteins laid end to end, with `margin` cells of padding around each. An offset is an index into that array."""

    ids: Sequence[str]
    sequences: Sequence[bytes]  # upper-case letters
    headers: Sequence[str] = ()  # the whole FASTA headers, where known
    margin: int = FLANK
    memo: dict[Any, Any] = field(default_factory=dict, init=False)  # work that the models of one run can share

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def _text(self) -> bytes:
        return (PADDING * self.margin).join([b"", *self.sequences, b""])

    @property
    def letters(self) -> Codes:
        """The array, as ASCII."""
        return np.frombuffer(self._text, np.uint8)

    @cached_property
    def codes(self) -> Codes:
        """The array, as codes 0..20."""
        return encode(self._text)

    @cached_property
    def lengths(self) -> Indices:
        return np.fromiter(map(len, self.sequences), np.intp, len(self))

    @cached_property
    def starts(self) -> Indices:
        """The offset of each protein's first residue."""
        return np.cumsum(self.lengths + self.margin) - self.lengths

    def find(self, residue: str) -> Indices:
        """The offsets of all residues of one kind."""
        return np.flatnonzero(self.letters == ord(residue))

    def locate(self, offsets: Indices) -> tuple[Indices, Indices]:
        """For each offset, its protein's index and its position, counted from 1."""
        index = np.searchsorted(self.starts, offsets, side="right") - 1
        return index, offsets - self.starts[index] + 1

    def take(self, indices: Sequence[int]) -> "Proteins":
        """A batch of the chosen proteins."""
        headers = [self.headers[i] for i in indices] if self.headers else ()
        return Proteins([self.ids[i] for i in indices], [self.sequences[i] for i in indices], headers, self.margin)
