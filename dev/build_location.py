"""Train the location model on the GO locations of DATA/background/other_species.

The model is frozen: every context model carries a copy. After a change, raise VERSION in ptmsite/context/location.py
and run `make models`. The human proteins are only measured, so that they stay unseen as background.
"""

import argparse
from pathlib import Path

import numpy as np
import polars as pl

from ptmsite.context import location, trees
from ptmsite.fasta import read_fasta
from ptmsite.metrics import measure
from ptmsite.model import checksum
from ptmsite.proteins import Proteins

# Extracellular region, space and matrices; cell wall; apoplast; lumen of ER, Golgi and lysosome; anchored to a membrane
OUTSIDE = (5576, 5615, 5578, 31012, 5618, 48046, 5788, 5796, 43202, 31225)
MEMBRANE = (16021, 5887)  # integral to a membrane
ORGANELLE = (5739, 5741, 5743, 9507, 9536, 9579)  # mitochondria and plastids, which the pathway does not serve
INSIDE = (5737, 5634, 5829, 5622, 5840, 5856, 5730, 5654)  # cytoplasm, nucleus and their parts
PIECES = 15_000


def located(folder: Path, name: str) -> tuple[list[bytes], dict[str, np.ndarray]]:
    """The sequences whose location is clear, and their labels for each output."""
    table = pl.read_csv(folder / f"{name}.tsv.gz", separator="\t", infer_schema=False).fill_null("")
    outside, membrane, organelle, inside = (
        table["go_cellular_component"].str.contains_any([f"GO:{term:07}" for term in terms]).to_numpy()
        for terms in (OUTSIDE, MEMBRANE, ORGANELLE, INSIDE)
    )
    extracellular = outside & ~(inside | organelle | membrane)
    secretion = extracellular | (membrane & ~organelle)
    clear = secretion | ((inside | organelle) & ~outside)
    batches = read_fasta(folder / f"{name}.fasta.gz")
    sequences = {key: text for batch in batches for key, text in zip(batch.ids, batch.sequences, strict=True)}
    labels = {"secretion": secretion[clear], "extracellular": extracellular[clear]}
    return [sequences[key] for key in table["protein"].filter(clear)], labels


def survey(sequences: list[bytes]) -> location.Survey:
    return location.survey(Proteins([""] * len(sequences), sequences))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    folder = parser.parse_args().data / "background"
    random = np.random.default_rng(0)
    sequences, labels = located(folder, "other_species")
    # Nearly all natural peptides are secreted. Random pieces as negatives keep shortness from being the clue.
    lengths = np.array([len(sequence) for sequence in sequences])
    for index in random.choice(len(lengths), PIECES, p=lengths / lengths.sum()):
        length = random.integers(5, 61)
        start = random.integers(max(1, lengths[index] - length + 1))
        sequences.append(sequences[index][start : start + length])
    features, model = survey(sequences).features, {}
    for name in location.OUTPUTS:
        label = np.append(labels[name], np.zeros(PIECES, bool))
        fitted = trees.fit(
            features, label, np.ones(len(label)), random, count=96, depth=5, rate=0.25, ridge=20, sample=20_000
        )
        model |= location.named(name, fitted)
    np.savez_compressed(location.PATH, stamp=location.VERSION * 10**6 + int(checksum(model), 16) % 10**6, **model)

    sequences, labels = located(folder, "human")
    for name, chance in location.predict(model, survey(sequences)).items():
        figures = measure(labels[name], chance / 100, chance >= 50, np.ones(len(chance), int))
        print(f"{name}, on {len(chance):,} human proteins:", *(f"{x} {figures[x]:.3f}" for x in ("auroc", "sn", "sp")))


if __name__ == "__main__":
    main()
