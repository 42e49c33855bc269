"""Which sites the method learns from, and how much each counts."""

from dataclasses import dataclass

import numpy as np

from ptmsite.alphabet import FLANK, LETTERS, Array, Codes, Flags, Floats, Indices
from ptmsite.context import protein_features, window_features
from ptmsite.proteins import Proteins
from ptmsite.sites import Labels, Sites

POWER = 0.2  # a family with n sites counts n**POWER
NEIGHBOURS = 0.5
BACKGROUND = 20.0
PIECES = 3.0
TOTAL = 100.0
_PIECE_COUNT = 20_000


@dataclass(frozen=True)
class Examples:
    """Weighted training examples."""

    windows: Codes  # a row for each
    columns: dict[str, Array]
    label: Flags
    weight: Floats

    def __add__(self, other: "Examples") -> "Examples":
        columns = {name: np.append(values, other.columns[name]) for name, values in self.columns.items()}
        windows = np.concatenate([self.windows, other.windows])
        return Examples(windows, columns, np.append(self.label, other.label), np.append(self.weight, other.weight))

    def sample(self, size: int, merit: Floats, random: np.random.Generator) -> "Examples":
        """About `size` examples of each class at most, drawn by weight and merit, and reweighed to stand for all."""
        odds = self.weight * merit
        for side in (self.label, ~self.label):
            odds[side] = 1 if np.count_nonzero(odds[side]) <= size else odds[side] * size / odds[side].sum()
        rows = np.flatnonzero((random.random(len(odds)) < odds) & (self.weight > 0))
        columns = {name: values[rows] for name, values in self.columns.items()}
        return Examples(self.windows[rows], columns, self.label[rows], self.weight[rows] / odds[rows].clip(max=1))


def gather(sites: Sites, labels: Labels, location: dict[str, Array], random: np.random.Generator) -> Examples:
    windows = sites.windows(FLANK)
    weight = _weights(windows, labels)
    examples = Examples(windows, protein_features.read(sites, location), labels.label, weight)
    negative = labels.background if labels.background.any() else ~labels.label
    rows = random.permutation(np.flatnonzero(negative & (weight > 0)))[:_PIECE_COUNT]
    pieces = _pieces(windows[rows], random)
    share = np.full(len(rows), weight[negative].sum() * PIECES / BACKGROUND / len(rows))
    return examples + Examples(
        pieces.windows(FLANK), protein_features.read(pieces, location), labels.label[rows], share
    )


def _weights(windows: Codes, labels: Labels) -> Floats:
    """Families count nearly alike, whatever their size."""
    label, group = labels.label, labels.group
    unlisted = ~label & ~labels.background & ~_doubtful(windows, labels)
    positives, negatives = (np.bincount(group, rows)[group].clip(1) for rows in (label, unlisted))
    family = positives**POWER
    weight = label * family / positives
    neighbours = NEIGHBOURS * family * np.minimum(1 / positives, 2 / negatives)
    weight = (weight + unlisted * neighbours) * TOTAL / weight.sum()
    return weight + labels.background * (BACKGROUND * TOTAL / max(labels.background.sum(), 1))


def _doubtful(windows: Codes, labels: Labels) -> Flags:
    """Lists of sites in collagen are incomplete. If the PTM is seen at the Y of repeats, no other Y is a negative."""
    known = np.flatnonzero(~labels.background)
    doubtful = np.zeros(len(labels), bool)
    doubtful[known] = window_features.triplets(windows[known].T)[1] >= window_features.REPEAT
    return doubtful & (doubtful & labels.label).any() & (~doubtful & ~labels.label).any()


def _pieces(windows: Codes, random: np.random.Generator) -> Sites:
    """Each site in a short peptide cut from its window. Many known sites lie in peptides, and that must be no clue."""
    before, after = random.integers(0, FLANK + 1, (2, len(windows)))
    text = np.frombuffer(LETTERS.encode(), np.uint8)[windows].tobytes()
    centres: Indices = np.arange(FLANK, windows.size, windows.shape[1])
    peptides = [text[start:end] for start, end in zip(centres - before, centres + after + 1, strict=True)]
    proteins = Proteins([""] * len(peptides), peptides)
    return Sites.in_proteins(proteins, proteins.starts + before)
