"""Proteins by ID, for steps that read a table beside its FASTA."""

import tempfile
from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np

from ptmsite.fasta import MAX_LENGTH
from ptmsite.hashes import HashMap, hashed
from ptmsite.proteins import Proteins, accession


class ProteinStore:
    """Holds sequences in a nameless temporary file, so that memory holds only the index. Use it in a `with` block."""

    def __init__(self, batches: Iterable[Proteins]) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._by_id, self._by_accession = HashMap(), HashMap()
        for proteins in batches:
            offsets = self._file.tell() + np.cumsum(proteins.lengths) - proteins.lengths
            places = offsets * (MAX_LENGTH + 1) + proteins.lengths
            self._by_id.setdefault(hashed(proteins.ids), places)
            self._by_accession.setdefault(hashed(list(map(accession, proteins.ids))), places)
            self._file.writelines(proteins.sequences)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def fetch(self, ids: Sequence[str]) -> Proteins:
        """The proteins with these IDs or UniProt accessions. One that is not stored has length 0."""
        found, places = self._by_id.get(hashed(ids))
        if not found.all():
            places = np.where(found, places, self._by_accession.get(hashed(list(map(accession, ids))))[1])
        return Proteins(ids, [self._read(*divmod(place, MAX_LENGTH + 1)) for place in places.tolist()])

    def _read(self, offset: int, length: int) -> bytes:
        self._file.seek(offset)
        return self._file.read(length)
