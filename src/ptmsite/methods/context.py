"""The default method: a site's window, and what its whole protein says of secretion, membranes and repeats.

A linear screen scores every site. Boosted trees take a second look at the few that it passes.
"""

from typing import Any

import numpy as np

from ptmsite import alphabet
from ptmsite.alphabet import Array, Codes, Floats
from ptmsite.context import examples, location, protein_features, screen, trees, window_features
from ptmsite.context.location import named, part
from ptmsite.log_odds import logistic
from ptmsite.sites import Labels, Sites

FLANK = alphabet.FLANK
EXPLAIN = (*location.OUTPUTS, *window_features.DESCRIBED)
COLUMNS = (*protein_features.NAMES, *window_features.DESCRIBED, protein_features.STAMP)
NEEDS_PROTEINS = True
THRESHOLD = None
MAX_REFITS = 200

PASSED = 0.06  # the share of the background that the screen passes
SCREEN_SHARE = 0.3  # of the final log-odds
TREES: dict[str, Any] = {"count": 360, "depth": 6, "rate": 0.06, "ridge": 0.5, "sample": 2000, "jitter": 0.3}
_TAIL = 50  # the residues at each end of a chain
_BATCH = 20_000


def features(sites: Sites, parameters: dict[str, Array] | None = None) -> dict[str, Array]:
    """The features that need whole proteins, and those of EXPLAIN. The rest are made from the window when needed."""
    model = part(parameters, "location") if parameters else location.shipped()
    stamp = {protein_features.STAMP: np.full(len(sites), model["stamp"])}
    return protein_features.read(sites, model) | window_features.describe(_columnwise(sites.windows(FLANK))) | stamp


def fit(sites: Sites, labels: Labels, seed: int = 0) -> dict[str, Array]:
    random = np.random.default_rng(seed)
    every = examples.gather(sites, labels, location.shipped(), random)
    merit = np.ones(len(every.label))
    for size in (3000, 6000):  # each round, and then the trees, dwell on the negatives that the last found hard
        some = every.sample(size, merit, random)
        first = screen.fit(*_screen_inputs(some.windows, some.columns), some.label, some.weight)
        screened = screen.predict(first, *_screen_inputs(every.windows, every.columns))
        merit = np.where(every.label, 1, np.sqrt(logistic(screened / trees.UNIT)) + 0.02)
    some = every.sample(15_000, merit, random)
    second = trees.fit(_tree_inputs(some.windows, some.columns), some.label, some.weight, random, **TREES)
    background = screened[: len(labels)][labels.background]
    least = np.quantile(background, 1 - PASSED) if len(background) else -np.inf
    parts = named("location", location.shipped()) | named("screen", first) | named("trees", second)
    return parts | {"least_passed": np.array(least)}


def score(parameters: dict[str, Array], sites: Sites) -> Floats:
    model = part(parameters, "location")
    cheap = protein_features.read(sites, model, protein_features.CHEAP)
    log_odds = screen.predict(part(parameters, "screen"), *_screen_inputs(sites.windows(screen.FLANK), cheap))
    passed = np.flatnonzero(log_odds >= parameters["least_passed"])
    for start in range(0, len(passed), _BATCH):
        rows = passed[start : start + _BATCH]
        some = sites.take(rows)
        inputs = _tree_inputs(some.windows(FLANK), protein_features.read(some, model))
        second = trees.predict(part(parameters, "trees"), inputs)
        log_odds[rows] = SCREEN_SHARE * log_odds[rows] + (1 - SCREEN_SHARE) * second
    return logistic(log_odds / trees.UNIT)


def _exposure(columns: dict[str, Array]) -> tuple[Array, Array]:
    """Secretion, for a site before any membrane segment, which then faces the lumen; and that, only near an end."""
    exposed = columns["secretion"] * (columns["segments_before"] == 0)
    return exposed, exposed * (np.minimum(columns["to_n_terminus"], columns["to_c_terminus"]) < _TAIL)


def _screen_inputs(windows: Codes, columns: dict[str, Array]) -> tuple[Codes, list[Array]]:
    centre = windows.shape[1] // 2
    chances = [columns["secretion"], columns["extracellular"], *_exposure(columns)]
    return windows[:, centre - screen.FLANK : centre + screen.FLANK + 1], chances


def _tree_inputs(windows: Codes, columns: dict[str, Array]) -> Array:
    before, after = columns["to_n_terminus"], columns["to_c_terminus"]
    exposed, in_tail = _exposure(columns)
    of_receptor = (columns["segments_after"] > 3) & (exposed > 50)  # the head of a receptor with many passes
    outside = np.where(of_receptor, exposed, columns["extracellular"])
    derived = [
        before + after,
        np.minimum(before, after),
        exposed * (columns["to_segment"] > 8),
        exposed,
        in_tail,
        outside,
    ]
    rows = [*(columns[name] for name in protein_features.NAMES), *derived]
    return np.concatenate([rows, window_features.measure(_columnwise(windows))])


def _columnwise(windows: Codes) -> Codes:
    return np.ascontiguousarray(windows.T)
