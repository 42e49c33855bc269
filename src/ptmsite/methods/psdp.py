"""iHyd-PseAAC (Xu et al. 2014): position-specific dipeptide propensities, and the nearer class mean."""

import numpy as np

from ptmsite.alphabet import SIZE, Array, Floats
from ptmsite.sites import Labels, Sites

FLANK = 6
POSITIONS = 2 * FLANK
COLUMNS = tuple(f"psdp_{position}" for position in range(1, POSITIONS + 1))
EXPLAIN = ()
NEEDS_PROTEINS = False
THRESHOLD = 0.500001  # 0.5 is a tie, which counts as negative
MAX_REFITS = 5000


def features(sites: Sites, parameters: dict[str, Array] | None = None) -> dict[str, Array]:
    """The entries of the matrix that each window's dipeptides select."""
    if parameters is None:
        raise TypeError("psdp features need a propensity matrix")
    return dict(zip(COLUMNS, _select(parameters["matrix"], _dipeptides(sites)), strict=True))


def fit(sites: Sites, labels: Labels, seed: int = 0) -> dict[str, Array]:
    dipeptides = _dipeptides(sites)
    positive, negative = (_counts(dipeptides[:, rows]) / rows.sum() for rows in (labels.label, ~labels.label))
    matrix = positive - negative
    return {
        "matrix": matrix,
        "positive_mean": (positive * matrix).sum(axis=0),
        "negative_mean": (negative * matrix).sum(axis=0),
    }


def score(parameters: dict[str, Array], sites: Sites) -> Floats:
    # The margin is a sum over positions, so it can be worked out for each entry of the matrix beforehand.
    margins = _margins(parameters["matrix"], parameters["positive_mean"], parameters["negative_mean"])
    return _squash(sum(_select(margins, _dipeptides(sites)), np.zeros(len(sites))))


def jackknife(sites: Sites, labels: Labels) -> Floats:
    """Score each window with the matrix and the means of all the others.

    A class mean is a sum of products of dipeptide counts, and leaving a window out changes one count a position.
    """
    dipeptides, label = _dipeptides(sites), labels.label[:, None]
    positives, negatives = _counts(dipeptides[:, labels.label]), _counts(dipeptides[:, ~labels.label])
    n_positive, n_negative = label.sum() - label, (~label).sum() - ~label
    p, n = np.transpose(_select(positives, dipeptides)), np.transpose(_select(negatives, dipeptides))
    p_left, n_left = p - label, n - ~label
    pp = ((positives * positives).sum(axis=0) - p * p + p_left * p_left) / (n_positive * n_positive)
    pn = ((positives * negatives).sum(axis=0) - p * n + p_left * n_left) / (n_positive * n_negative)
    nn = ((negatives * negatives).sum(axis=0) - n * n + n_left * n_left) / (n_negative * n_negative)
    return _squash(_margins(p_left / n_positive - n_left / n_negative, pp - pn, pn - nn).sum(axis=1))


def _dipeptides(sites: Sites) -> Array:
    """A row for each position, of dipeptides numbered AA, AC, ..., AX, CA, ..."""
    letters = sites.windows(FLANK).T.astype(np.uint16, order="C")
    return letters[:-1] * SIZE + letters[1:]


def _counts(dipeptides: Array) -> Array:
    return np.transpose([np.bincount(row, minlength=SIZE * SIZE) for row in dipeptides])


def _select(matrix: Array, dipeptides: Array) -> list[Array]:
    return [column.take(row) for column, row in zip(matrix.T, dipeptides, strict=True)]


def _margins(values: Floats, positive_mean: Floats, negative_mean: Floats) -> Floats:
    """Terms that add up to the place along the line between the means: -1 at the negative one, +1 at the positive."""
    direction = positive_mean - negative_mean
    squared_distance = (direction * direction).sum(axis=-1, keepdims=True)
    return (2 * values - positive_mean - negative_mean) * direction / np.maximum(squared_distance, 1e-12)


def _squash(margin: Floats) -> Floats:
    return 0.5 + 0.5 * margin / (1 + np.abs(margin))
