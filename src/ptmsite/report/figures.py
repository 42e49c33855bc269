"""The geometry of the report's figures. The templates draw it."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ptmsite.alphabet import AMINO_ACIDS, Array, Floats
from ptmsite.metrics import Metrics, Ranking, Tally, measure

_CHEMISTRY = {"DE": "#c62828", "HKR": "#1f5fbf", "CGSTY": "#1b8a4b", "NQ": "#8e44ad", "P": "#d97b00", "AFILMVW": "#333"}
_COLOURS = {letter: colour for letters, colour in _CHEMISTRY.items() for letter in letters}
_SMALLEST_LETTER = 0.012  # of the logo's height
_CURVE_STEPS = 400


@dataclass(frozen=True)
class Glyph:
    """A letter of a logo. `bottom` and `height` are shares of the logo's height."""

    letter: str
    colour: str
    column: int
    bottom: float
    height: float


@dataclass(frozen=True)
class Logo:
    glyphs: list[Glyph]
    bits: float  # the top of the axis
    consensus: str


@dataclass(frozen=True)
class Accuracy:
    metrics: Metrics
    roc: Floats  # points
    precision_recall: Floats
    precision: float | None
    modified_share: float


def information(counts: Array) -> Floats:
    """Bits for each position and amino acid. Padding lowers its column, so a few long windows cannot fill it."""
    known = counts[:, : len(AMINO_ACIDS)]
    shares = known / np.maximum(known.sum(axis=1, keepdims=True), 1)
    entropy = -(shares * np.log2(np.where(shares > 0, shares, 1))).sum(axis=1, keepdims=True)
    return known / counts.sum(axis=1, keepdims=True) * (np.log2(len(AMINO_ACIDS)) - entropy)


def logo(counts: Array) -> Logo:
    """The site's own residue is a given: it is drawn grey, and does not set the scale."""
    bits, centre = information(counts), len(counts) // 2
    top = max(float(np.delete(bits, centre, axis=0).sum(axis=1).max()), 1)
    bits[centre] *= top / max(bits[centre].sum(), 1e-9)
    glyphs = []
    for column, heights in enumerate(bits / top):
        order = np.argsort(heights, kind="stable")
        for code, bottom in zip(order, np.cumsum(heights[order]) - heights[order], strict=True):
            if heights[code] >= _SMALLEST_LETTER:
                colour = "#c3cad1" if column == centre else _COLOURS[AMINO_ACIDS[code]]
                glyphs.append(Glyph(AMINO_ACIDS[code], colour, column, bottom, heights[code]))
    commonest = counts[:, : len(AMINO_ACIDS)].argmax(axis=1)
    letters = [
        AMINO_ACIDS[code] if 2 * row[code] > row.sum() else "x" for code, row in zip(commonest, counts, strict=True)
    ]
    letters[centre] = f"[{letters[centre]}]"
    return Logo(glyphs, top, "".join(letters))


def accuracy(tally: Tally) -> Accuracy:
    """The metrics, and the curves if there are sites of both kinds."""
    label, score, _, weights = tally
    metrics, ranking = measure(*tally), Ranking.of(label, score, weights)
    modified, unmodified, called = ranking.tp[-1], ranking.fp[-1], metrics["tp"] + metrics["fp"]
    roc = steps = np.empty((0, 2))
    if modified and unmodified:
        recall, precision = np.append(0, ranking.tp / modified), ranking.tp / (ranking.tp + ranking.fp)
        roc = _thinned(np.column_stack([np.append(0, ranking.fp / unmodified), recall]))
        steps = _thinned(np.column_stack([recall.repeat(2)[1:-1], precision.repeat(2)]))  # their area is the AP
    return Accuracy(metrics, roc, steps, metrics["tp"] / called if called else None, modified / (modified + unmodified))


def ticks(length: int) -> list[int]:
    """Round positions along a protein, and both its ends."""
    step = next(step for power in range(8) for unit in (1, 2, 5) if 8 * (step := unit * 10**power) >= length)
    inner = [position for position in range(step, length, step) if 1 < position < 0.94 * length]
    return sorted({1, *inner, length})


def text_map(positions: Iterable[int], residue: str, length: int) -> str:
    """A site map in characters, for a page that has lost its styles."""
    width = min(length, 80)
    marked = {(position - 1) * width // length for position in positions}
    return "".join(residue if cell in marked else "-" for cell in range(width))


def _thinned(points: Floats) -> Floats:
    """Leave out the points that a drawing could not tell from the one before."""
    moves = np.diff(np.round(points * _CURVE_STEPS), axis=0).any(axis=1)
    return points[np.append(True, moves) | np.append(moves, True)]
