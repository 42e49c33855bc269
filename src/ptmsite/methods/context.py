"""The default method: a site's window, and what its whole protein says of secretion, membranes and repeats.

A linear screen scores every site. Boosted trees take a second look at the few that it passes.
"""

from typing import Any

import numpy as np

from ptmsite import alphabet
from ptmsite.alphabet import Array, Codes, Floats
from ptmsite.context import examples, location, protein_features, screen, trees, window_features
from ptmsite.context.location import named, part
from ptmsite.context.residues import CHARGE
from ptmsite.sites import Labels, Sites

FLANK = alphabet.FLANK
EXPLAIN = (*location.OUTPUTS, "collagen_repeat", "collagen_position", "net_acidity")
COLUMNS = (*protein_features.NAMES, "collagen_repeat", "collagen_position", "net_acidity", protein_features.STAMP)
NEEDS_PROTEINS = True
THRESHOLD = None
MAX_REFITS = 200

PASSED = 0.08  # the share of the background that the screen passes
TREES: dict[str, Any] = {"count": 200, "depth": 4, "rate": 0.06, "ridge": 5.0, "sample": 1500, "jitter": 0.3}
BLEND = 0.25
_BATCH = 100_000


def features(sites: Sites, parameters: dict[str, Array] | None = None) -> dict[str, Array]:
    """The features that need whole proteins, and those of EXPLAIN. The rest are made from the window when needed."""
    model = part(parameters, "location") if parameters else location.shipped()
    windows = sites.windows(FLANK).T
    x, y = window_features.triplets(windows)
    repeat = np.maximum(x, y)
    return protein_features.read(sites, model) | {
        "collagen_repeat": repeat * (repeat >= window_features.REPEAT),
        "collagen_position": (np.where(y >= x, 3, 2) * (repeat >= window_features.REPEAT)).astype(np.uint8),
        "net_acidity": -CHARGE[np.delete(windows[FLANK - 5 : FLANK + 6], 5, axis=0)].sum(axis=0),
        protein_features.STAMP: np.full(len(sites), model["stamp"]),
    }


def fit(sites: Sites, labels: Labels, seed: int = 0) -> dict[str, Array]:
    random = np.random.default_rng(seed)
    every = examples.gather(sites, labels, location.shipped(), random)
    merit = np.ones(len(every.label))
    for size in (3000, 6000):  # the second round dwells on what the first found hard
        some = every.sample(size, merit, random)
        first = screen.fit(*_screen_inputs(some.windows, some.columns), some.label, some.weight)
        screened = screen.predict(first, *_screen_inputs(every.windows, every.columns))
        merit = np.where(every.label, 1, np.sqrt(trees.logistic(screened / trees.UNIT)) + 0.02)
    some = every.sample(15_000, merit, random)
    second = trees.fit(_tree_inputs(some.windows, some.columns), some.label, some.weight, random, **TREES)
    background = screened[: len(labels)][labels.background]
    least = np.quantile(background, 1 - PASSED) if len(background) else -np.inf
    parts = named("location", location.shipped()) | named("screen", first) | named("trees", second)
    return parts | {"least": np.array(least)}


def score(parameters: dict[str, Array], sites: Sites) -> Floats:
    model = part(parameters, "location")
    chances = protein_features.read(sites, model, location.OUTPUTS)
    log_odds = screen.predict(part(parameters, "screen"), *_screen_inputs(sites.windows(screen.FLANK), chances))
    passed = np.flatnonzero(log_odds >= parameters["least"])
    for start in range(0, len(passed), _BATCH):
        rows = passed[start : start + _BATCH]
        some = sites.take(rows)
        inputs = _tree_inputs(some.windows(FLANK), protein_features.read(some, model))
        log_odds[rows] = BLEND * log_odds[rows] + (1 - BLEND) * trees.predict(part(parameters, "trees"), inputs)
    return trees.logistic(log_odds / trees.UNIT)


def _screen_inputs(windows: Codes, columns: dict[str, Array]) -> tuple[Codes, list[Array]]:
    centre = windows.shape[1] // 2
    return windows[:, centre - screen.FLANK : centre + screen.FLANK + 1], [columns[name] for name in location.OUTPUTS]


def _tree_inputs(windows: Codes, columns: dict[str, Array]) -> Array:
    before, after = columns["to_n_terminus"], columns["to_c_terminus"]
    rows = [*(columns[name] for name in protein_features.NAMES), before + after, np.minimum(before, after)]
    return np.concatenate([rows, window_features.measure(np.ascontiguousarray(windows.T))])
