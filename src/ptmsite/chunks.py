"""Splitting a FASTA among jobs."""

import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from ptmsite.errors import DataError
from ptmsite.fasta import format_fasta
from ptmsite.files import PathLike
from ptmsite.proteins import Proteins

MAX_CHUNKS = 99_999  # their names sort in order


def split(batches: Iterable[Proteins], folder: PathLike, residues: int) -> None:
    """Write chunk_00001.fasta and so on, of about `residues` each: at least one, and all or none."""
    folder = Path(folder)
    if any(folder.glob("chunk_*.fasta")):
        raise DataError(f"{folder}: holds chunks already, which would mix with the new ones; choose an empty folder")
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(".part", ".ptmsite-", folder) as staging:
            _write_chunks(batches, Path(staging), residues)
            for chunk in sorted(Path(staging).iterdir()):
                chunk.rename(folder / chunk.name)
    except BaseException:
        if is_new:
            shutil.rmtree(folder)
        raise


def _write_chunks(batches: Iterable[Proteins], folder: Path, residues: int) -> None:
    number, room = 1, residues
    (folder / "chunk_00001.fasta").touch()
    for proteins in batches:
        ends, start = np.cumsum(proteins.lengths), 0
        while start < len(proteins):
            if room <= 0:
                number, room = number + 1, residues
            if number > MAX_CHUNKS:
                raise DataError(f"that would make over {MAX_CHUNKS:,} chunks; raise --residues")
            before = ends[start] - proteins.lengths[start]
            stop = min(int(np.searchsorted(ends, before + room)) + 1, len(proteins))
            with (folder / f"chunk_{number:05}.fasta").open("ab") as chunk:
                chunk.write(
                    format_fasta(proteins if stop - start == len(proteins) else proteins.take(range(start, stop)))
                )
            room, start = room - (ends[stop - 1] - before), stop
