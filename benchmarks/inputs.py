"""Benchmark inputs, made from the data folder. Each function writes into `folder` and returns the path."""

from collections.abc import Iterable
from itertools import cycle, islice
from pathlib import Path

import numpy as np

import ptmsite
from ptmsite.fasta import read_fasta


def records(path: Path) -> list[tuple[str, str]]:
    pairs = (pair for batch in read_fasta(path) for pair in zip(batch.ids, batch.sequences, strict=True))
    return [(name, sequence.decode()) for name, sequence in pairs]


def write_fasta(path: Path, proteins: Iterable[tuple[str, str]]) -> Path:
    with path.open("w") as output:
        for name, sequence in proteins:
            lines = (sequence[start : start + 60] for start in range(0, len(sequence), 60))
            print(f">{name}", *lines, sep="\n", file=output)
    return path


def human(data: Path) -> Path:
    return data / "background" / "human.fasta.gz"


def one_protein(folder: Path) -> Path:
    return write_fasta(folder / "one.fasta", records(Path(__file__).parent.parent / "examples" / "proteins.fasta")[:1])


def longest_protein(data: Path, folder: Path) -> Path:
    return write_fasta(folder / "longest.fasta", [max(records(human(data)), key=lambda record: len(record[1]))])


def many_proteins(data: Path, folder: Path, count: int) -> Path:
    """The human proteins over and over, under new IDs. Ten proteomes are 146,220."""
    proteins = enumerate(islice(cycle(records(human(data))), count))
    return write_fasta(folder / f"{count}.fasta", ((f"{name}_{i}", sequence) for i, (name, sequence) in proteins))


def peptides(data: Path, folder: Path, count: int = 500_000) -> Path:
    """Pieces of 7 to 30 residues of yeast proteins."""
    text = "".join(sequence for _, sequence in records(data / "background" / "yeast.fasta.gz"))
    random = np.random.default_rng(0)
    cuts = enumerate(zip(random.integers(0, len(text) - 30, count), random.integers(7, 31, count), strict=True))
    return write_fasta(folder / "peptides.fasta", ((f"peptide_{i}", text[at : at + size]) for i, (at, size) in cuts))


def training_set(data: Path, folder: Path, windows: int) -> tuple[Path, Path]:
    """A FASTA and a labelled hydroxyproline window table: labelled proteins, filled up with human ones as negatives."""
    sites = data / "sites"
    table = ptmsite.windows(
        sites / "proteins.fasta", "hydroxyproline", sites=sites / "sites.tsv", background=human(data)
    )
    table = table[:windows].drop(columns="background")
    table.to_csv(path := folder / f"training_{windows}.tsv", sep="\t", index=False)
    used = set(table.protein)
    proteins = [record for record in records(sites / "proteins.fasta") + records(human(data)) if record[0] in used]
    return write_fasta(path.with_suffix(".fasta"), proteins), path
