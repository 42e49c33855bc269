"""Train the location model on the GO locations of DATA/background/other_species.

The model is frozen: every context model carries a copy. After a change, raise VERSION in ptmsite/context/location.py
and run `make models`. No human background protein is learned from, so they all stay unseen.
"""

import argparse
from pathlib import Path

import numpy as np
import polars as pl

from ptmsite.alphabet import AMINO_ACIDS, Array, Flags
from ptmsite.context import location, trees
from ptmsite.fasta import read_fasta
from ptmsite.model import checksum
from ptmsite.proteins import Proteins

GO_TERMS = {
    # extracellular region, space and matrices; cell wall; apoplast; lumen of ER, Golgi and lysosome; lipid anchor
    "outside": (5576, 5615, 5578, 31012, 5618, 48046, 5788, 5796, 43202, 31225),
    "membrane": (16021, 5887),  # integral to one
    "organelle": (5739, 5741, 5743, 9507, 9536, 9579),  # mitochondria and plastids, which the pathway does not serve
    "inside": (5737, 5634, 5829, 5622, 5840, 5856, 5730, 5654),  # cytoplasm, nucleus and their parts
    # outer membrane, periplasm, flagellum, pilus and wall of bacteria; wall, vacuole and bud neck of fungi
    "microbe": (9279, 19867, 42597, 30288, 30313, 9288, 9289, 9274, 9275, 9277, 5619, 324, 329, 5935),
    "wall": (5618,),
    "plant": (9505, 48046),
    # extracellular space and matrix, cell surface, lysosome, junction, synapse, nematocyst, a toxin's target
    "animal": (5615, 5578, 5604, 5887, 9897, 5764, 30054, 45202, 42151, 35792),
}
PIECES, PIECE_WEIGHT = 60_000, 0.25
PEPTIDE = 100  # a secreted chain that is shorter than this is nearly always an animal's toxin or hormone


def read_labelled(folder: Path, name: str) -> tuple[list[bytes], dict[str, tuple[Flags, Flags]]]:
    """Sequences, and for each output of the model which of them are positives and which negatives."""
    table = pl.read_csv(folder / f"{name}.tsv.gz", separator="\t", infer_schema=False).fill_null("")
    batches = read_fasta(folder / f"{name}.fasta.gz")
    by_id = {key: text for batch in batches for key, text in zip(batch.ids, batch.sequences, strict=True)}
    sequences = [by_id[key] for key in table["protein"]]
    short = np.array([len(sequence) < PEPTIDE for sequence in sequences])
    go = {
        place: table["go_cellular_component"].str.contains_any([f"GO:{term:07}" for term in terms]).to_numpy()
        for place, terms in GO_TERMS.items()
    }
    extracellular = go["outside"] & ~(go["inside"] | go["organelle"] | go["membrane"])
    anchored = go["membrane"] & ~go["organelle"]
    within = (go["inside"] | go["organelle"]) & ~go["outside"] & ~anchored
    microbial = (go["microbe"] | (go["wall"] & ~go["plant"])) & ~short
    return sequences, {
        "secretion": (extracellular | anchored, within),
        "extracellular": (extracellular, within | anchored),
        "microbial": (microbial, (go["animal"] | (short & go["outside"])) & ~microbial),
    }


def survey(sequences: list[bytes]) -> location.Survey:
    return location.survey(Proteins([""] * len(sequences), sequences))


def cut_pieces(sequences: list[bytes], sizes: Array, random: np.random.Generator) -> list[bytes]:
    """A piece of each size, from a random place in a random protein."""
    lengths = np.array([len(sequence) for sequence in sequences])
    chosen = random.choice(len(lengths), len(sizes), p=lengths / lengths.sum())
    starts = random.integers(np.maximum(1, lengths[chosen] - sizes + 1))
    return [sequences[index][start : start + size] for index, start, size in zip(chosen, starts, sizes, strict=True)]


def build(folder: Path) -> dict[str, Array]:
    random = np.random.default_rng(0)
    sequences, labels = read_labelled(folder, "other_species")
    whole = survey(sequences).features
    # Nearly all natural peptides are secreted. Random pieces as negatives keep shortness from being the clue.
    pieces = survey(cut_pieces(sequences, random.integers(5, 61, PIECES), random)).features
    model = {}
    for name, (positive, negative) in labels.items():
        features = np.hstack([whole[:, positive], whole[:, negative], *([pieces] if name in location.OUTPUTS else [])])
        if name == "secretion":  # a matter of signals and anchors, so that an odd composition does not mislead it
            features = features[: -len(AMINO_ACIDS)]
        label = np.arange(features.shape[1]) < positive.sum()
        weight = np.where(label, max(1, 0.3 * (~label).sum() / label.sum()), 1.0)  # few microbes are marked as such
        weight[positive.sum() + negative.sum() :] = PIECE_WEIGHT
        fitted = trees.fit(features, label, weight, random, count=100, depth=5, rate=0.25, ridge=30, sample=20_000)
        model |= location.named(name, fitted)
    return model | {"stamp": np.array(location.VERSION * 10**6 + int(checksum(model), 16) % 10**6)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    np.savez_compressed(location.PATH, **build(parser.parse_args().data / "background"))
