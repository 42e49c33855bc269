"""Dividing sites among cross-validation folds."""

import numpy as np

from ptmsite.alphabet import Flags, Indices
from ptmsite.sites import Labels


def random_folds(label: Flags, count: int, seed: int) -> Indices:
    """Sites dealt out at random, each class evenly."""
    order = np.lexsort((np.random.default_rng(seed).random(len(label)), label))
    folds = np.empty(len(label), np.intp)
    folds[order] = np.arange(len(label)) % count
    return folds


def grouped_folds(labels: Labels, count: int, seed: int) -> Indices:
    """Whole groups dealt out, so that the folds hold like numbers of modified sites."""
    _, group = np.unique(labels.group, return_inverse=True)
    positives = np.bincount(group, labels.label)
    order = np.lexsort((np.random.default_rng(seed).random(len(positives)), -positives))
    folds = np.empty(len(order), np.intp)
    folds[order] = np.arange(len(order)) % count
    load = np.zeros(count)
    for index in order[: np.count_nonzero(positives)]:
        folds[index] = load.argmin()
        load[folds[index]] += positives[index]
    return folds[group]
