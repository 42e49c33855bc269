"""Which sites the method learns from, and how much each counts."""

from dataclasses import dataclass, replace

import numpy as np

from ptmsite.alphabet import FLANK, LETTERS, OTHER, Array, Codes, Flags, Floats, Indices, encode
from ptmsite.context import protein_features, window_features
from ptmsite.proteins import Proteins
from ptmsite.sites import Labels, Sites

FAMILY_POWER = 0.3  # a family with n modified sites counts n ** FAMILY_POWER
LEAST_TOTAL = 100  # the modified sites of a small set are scaled up to this weight, so that the ridges let it learn
BACKGROUND = 60  # the weight of the background, for each unit of modified sites
PEPTIDE = 45  # a chain up to this length is taken for a mature peptide
PIECES = 40_000
PIECE_WEIGHT = 3.4

_PRECURSORS = 3  # made up for each site in a peptide
_SIGNAL = encode(b"MKLSLVLLLALLLLAAALA")  # made up, with the three parts of any signal peptide


@dataclass(frozen=True)
class Examples:
    """Weighted training examples."""

    windows: Codes  # a row for each
    columns: dict[str, Array]
    label: Flags
    weight: Floats

    @classmethod
    def of(cls, sites: Sites, location: dict[str, Array], label: Flags, weight: Floats) -> "Examples":
        return cls(sites.windows(FLANK), protein_features.read(sites, location), label, weight)

    def __add__(self, other: "Examples") -> "Examples":
        columns = {name: np.append(values, other.columns[name]) for name, values in self.columns.items()}
        windows = np.concatenate([self.windows, other.windows])
        return Examples(windows, columns, np.append(self.label, other.label), np.append(self.weight, other.weight))

    def take(self, rows: Indices) -> "Examples":
        columns = {name: values[rows] for name, values in self.columns.items()}
        return Examples(self.windows[rows], columns, self.label[rows], self.weight[rows])

    def sample(self, size: int, merit: Floats, random: np.random.Generator) -> "Examples":
        """At most about `size` of each class, drawn by weight and merit, and weighted to stand for all."""
        odds = self.weight * merit
        for side in (self.label, ~self.label):
            odds[side] = 1 if np.count_nonzero(odds[side]) <= size else odds[side] * size / odds[side].sum()
        rows = np.flatnonzero((random.random(len(odds)) < odds) & (self.weight > 0))
        return replace(self.take(rows), weight=self.weight[rows] / odds[rows].clip(max=1))


def gather(sites: Sites, labels: Labels, location: dict[str, Array], random: np.random.Generator) -> Examples:
    """The given sites, and after them made-up ones that keep "it lies in a short peptide" from being the clue.

    Pieces of unmodified proteins weigh the more, the more of the modified sites lie in peptides.
    """
    given = Examples.of(sites, location, labels.label, weights(sites, labels))
    negatives = np.flatnonzero(labels.background if labels.background.any() else ~labels.label & (given.weight > 0))
    in_peptide = labels.label & (given.columns["to_n_terminus"] + given.columns["to_c_terminus"] < PEPTIDE)
    temptation = given.weight[in_peptide].sum() / given.weight[labels.label].sum()
    total = given.weight[negatives].sum() * (PIECE_WEIGHT * temptation**2 + 0.005)
    pieces = _pieces(given.windows[negatives], random)
    examples = given + Examples.of(
        pieces, location, np.zeros(len(pieces), bool), np.full(len(pieces), total / len(pieces))
    )
    if in_peptide.any():  # a secreted peptide is modified while it is still part of its precursor
        mature = given.take(np.repeat(np.flatnonzero(in_peptide), _PRECURSORS))
        precursors = _precursors(mature.windows, given.windows[random.choice(negatives, len(mature.label))])
        weight = mature.weight / _PRECURSORS * mature.columns["secretion"] / 100
        examples += Examples.of(precursors, location, mature.label, weight)
    return examples


def weights(sites: Sites, labels: Labels) -> Floats:
    """Families count nearly alike, whatever their size. A family's unlisted sites count at most as its listed ones."""
    label, group, known = labels.label, labels.group, np.flatnonzero(~labels.background)
    as_y = np.zeros(len(labels), bool)
    as_y[known] = window_features.triplets(sites.take(known).windows(FLANK).T)[1] >= window_features.REPEAT
    unlisted = ~label & ~labels.background
    # Lists of collagen's sites are incomplete. If the PTM is seen at the Y of repeats, no other Y is a negative.
    if (as_y & label).any() and (~as_y & ~label).any():
        unlisted &= ~as_y
    positives, negatives = (np.bincount(group, rows)[group].clip(1) for rows in (label, unlisted))
    weight = positives**FAMILY_POWER * (label / positives + unlisted * np.minimum(0.5 / positives, 1 / negatives))
    weight *= max(1, LEAST_TOTAL / weight[label].sum())
    return weight + labels.background * (BACKGROUND * weight[label].sum() / max(labels.background.sum(), 1))


def _pieces(windows: Codes, random: np.random.Generator) -> Sites:
    """Sites in pieces of 6 to 64 residues. A window is too short for that, so those of nearby rows extend it."""
    rows = random.permutation(len(windows))[:PIECES]
    cells = np.hstack([windows.take(rows + shift, axis=0, mode="wrap") for shift in (-7, 0, 7)])
    length = np.exp(random.uniform(np.log(6), np.log(65), (len(rows), 1))).astype(int)
    centre = cells.shape[1] // 2
    place = np.arange(cells.shape[1]) - centre + random.integers(length)
    return _in_chains(np.where((place >= 0) & (place < length), cells, OTHER), centre)


def _precursors(windows: Codes, fillers: Codes) -> Sites:
    """Sites in peptides, behind a signal, a propeptide of filler, and the arginine that it is cut at."""
    signal, cut = (np.tile(codes, (len(windows), 1)) for codes in (_SIGNAL, encode(b"R")))
    cells = np.hstack([signal, fillers[:, :FLANK], fillers[:, -6:], cut, windows])
    return _in_chains(cells, cells.shape[1] - FLANK - 1)


def _in_chains(cells: Codes, column: int) -> Sites:
    """A protein from each row, less its padding, with a site at `column`."""
    kept = cells != OTHER
    kept[:, column] = True
    text, ends = np.frombuffer(LETTERS.encode(), np.uint8)[cells[kept]].tobytes(), kept.sum(axis=1).cumsum().tolist()
    proteins = Proteins([""] * len(ends), [text[start:end] for start, end in zip([0, *ends], ends, strict=False)])
    return Sites.in_proteins(proteins, proteins.starts + kept[:, :column].sum(axis=1))
