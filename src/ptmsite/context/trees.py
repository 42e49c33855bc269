"""Boosted oblivious trees. All nodes of one level ask the same question, so NumPy can score them without branching."""

import numpy as np

from ptmsite.alphabet import Array, Flags, Floats
from ptmsite.log_odds import logistic

UNIT = 4096  # log-odds are held as whole numbers of 1/UNIT
_BINS = 24
_CELLS = 200_000  # trees x examples scored at once: what fits the processor's cache


def predict(trees: dict[str, Array], features: Array) -> Array:
    """Log-odds in UNITs. `features` has a row of 16-bit numbers for each feature, and a column for each example."""
    leaves = trees["leaves"]
    first_leaf = np.arange(0, leaves.size, leaves.shape[1], dtype=np.uint16)[:, None]
    total = np.empty(features.shape[1], np.int32)
    step = _CELLS // len(leaves)
    for start in range(0, len(total), step):
        block = features[:, start : start + step]
        leaf = np.zeros((len(leaves), block.shape[1]), np.uint8)
        for feature, cut in zip(trees["features"].T, trees["cuts"].T, strict=True):
            leaf += leaf
            leaf += (block[feature] > cut[:, None]).view(np.uint8)
        leaves.take(leaf + first_leaf).sum(axis=0, dtype=np.int32, out=total[start : start + step])
    return total


def fit(
    features: Array,
    label: Flags,
    weight: Floats,
    random: np.random.Generator,
    *,
    count: int,
    depth: int,
    rate: float,
    ridge: float,
    sample: int,
    share: float = 0.25,
    jitter: float = 0.0,
) -> dict[str, Array]:
    """Newton boosting of the logistic loss.

    Each level picks its question from a random `share` of the features, on about `sample` examples drawn by the size
    of their error, with gains blurred by `jitter`. `ridge` shrinks the leaves, in units of weight.
    """
    cuts = _cuts(features, label, weight, random)
    bins = np.array([np.searchsorted(cut, row) for cut, row in zip(cuts, features, strict=True)], np.uint8)
    prior = np.log(weight[label].sum() / weight[~label].sum())
    log_odds = np.full(len(label), prior)
    asked, leaves = np.empty((2, count, depth), np.intp), np.empty((count, 2**depth))
    for tree in range(count):
        chance = logistic(log_odds)
        slope, curve = weight * (label - chance), weight * chance * (1 - chance)
        odds = np.minimum(1, np.abs(slope) * (sample / np.abs(slope).sum()))
        rows = np.flatnonzero(random.random(len(label)) < odds)
        drawn, drawn_slope, drawn_curve = bins.take(rows, axis=1), slope[rows] / odds[rows], curve[rows] / odds[rows]
        leaf = np.zeros(len(label), np.uint8)
        for level in range(depth):
            offered = random.permutation(len(bins))[: int(share * len(bins)) + 1]
            gain = _gains(drawn[offered], leaf[rows], 2**level, drawn_slope, drawn_curve, ridge)
            gain *= np.exp(jitter * random.standard_normal(gain.shape))
            best, cut = np.unravel_index(gain.argmax(), gain.shape)
            asked[:, tree, level] = offered[best], cut
            leaf += leaf + (bins[offered[best]] > int(cut))
        index = leaf.astype(np.intp)
        step = np.bincount(index, slope, 2**depth) / (np.bincount(index, curve, 2**depth) + ridge)
        leaves[tree] = rate * step.clip(-4, 4)
        log_odds += leaves[tree][index]
    leaves[0] += prior
    return {
        "features": asked[0].astype(np.int16),
        "cuts": cuts[asked[0], asked[1]],
        "leaves": np.rint(leaves * UNIT).astype(np.int32),
    }


def _cuts(features: Array, label: Flags, weight: Floats, random: np.random.Generator) -> Array:
    """For each feature, the values that a question may ask about: quantiles in which both classes count alike."""
    balanced = weight / np.where(label, weight[label].sum(), weight[~label].sum()) / 2
    drawn = np.sort(features[:, random.choice(len(label), 100 * _BINS, p=balanced)])
    cuts = np.full((len(features), _BINS - 1), np.iinfo(np.int16).max, np.int16)
    for cut, row in zip(cuts, drawn, strict=True):
        values = np.unique(row)
        values = values[:-1] if len(values) <= _BINS else np.unique(row[100::100])
        cut[: len(values)] = values
    return cuts


def _gains(bins: Array, leaf: Array, leaves: int, slope: Floats, curve: Floats, ridge: float) -> Floats:
    """How far the loss would fall, for each feature and cut."""
    cell = ((np.arange(len(bins))[:, None] * leaves + leaf) * _BINS + bins).ravel()
    g, h = (
        np.bincount(cell, np.tile(values, len(bins)), len(bins) * leaves * _BINS).reshape(-1, leaves, _BINS).cumsum(2)
        for values in (slope, curve)
    )
    below = g * g / (h + ridge)
    above = (g[..., -1:] - g) ** 2 / (h[..., -1:] - h + ridge)
    return (below + above - below[..., -1:]).sum(axis=1)[:, :-1]
