"""The cheap first stage: logistic regression on the letters near a site and on its protein's location."""

from collections.abc import Sequence

import numpy as np

from ptmsite.alphabet import OTHER, SIZE, Array, Codes, Flags, Floats
from ptmsite.context.residues import CHARGE, HYDROPATHY, TURN, VOLUME, among
from ptmsite.context.trees import UNIT
from ptmsite.log_odds import logistic

FLANK = 12
RIDGE = 5.0
_STEPS = 8

_PLACES = np.delete(np.arange(-FLANK, FLANK + 1), FLANK)
_PER_CENT = np.arange(101)


def predict(screen: dict[str, Array], windows: Codes, chances: Sequence[Array]) -> Array:
    """Log-odds in UNITs. `windows` has a row for each site, and each of `chances` is in per cent."""
    total = np.zeros(len(windows), np.int32)
    for table, chance in zip(screen["chances"], chances, strict=True):
        total += table.take(chance, mode="clip")
    pairs = [*windows[:, :FLANK].view("<u2").T, *windows[:, FLANK + 1 :].view("<u2").T]  # halves the look-ups
    tables = np.empty((FLANK, SIZE, 256), np.int32)
    tables[..., :SIZE] = screen["letters"][::2, None, :] + screen["letters"][1::2, :, None]
    for table, pair in zip(tables, pairs, strict=True):
        total += table.take(pair)
    return total


def fit(windows: Codes, chances: Sequence[Array], label: Flags, weight: Floats) -> dict[str, Array]:
    """Weights are sums of a few shapes along the window, so that near places and like letters share evidence."""
    places, letters, curves = _place_shapes(), _letter_shapes(), _chance_shapes()
    cells = letters.astype(np.float32)[np.delete(windows, FLANK, axis=1)]
    inputs = np.column_stack(
        [
            (places.T.astype(np.float32) @ cells).reshape(len(label), -1),
            *(curves[chance.clip(0, 100)] for chance in chances),
            np.full(len(label), 100),  # the intercept, so large that the ridge hardly holds it
        ]
    ).astype(np.float32)
    slopes = _regress(inputs, label, weight)
    of_letters, of_chances = np.split(slopes[:-1], [places.shape[1] * letters.shape[1]])
    tables = {
        "letters": places @ of_letters.reshape(places.shape[1], -1) @ letters.T,
        "chances": of_chances.reshape(len(chances), -1) @ curves.T + 100 * slopes[-1] / len(chances),
    }
    return {name: np.rint(table * UNIT).astype(np.int32) for name, table in tables.items()}


def _regress(inputs: Array, label: Flags, weight: Floats) -> Floats:
    """Newton's method, halving any step that raises the loss."""

    def loss(slopes: Floats) -> float:
        log_odds = inputs @ slopes.astype(np.float32)
        return float(weight @ np.logaddexp(0, np.where(label, -log_odds, log_odds)) + RIDGE / 2 * slopes @ slopes)

    slopes = np.zeros(inputs.shape[1])
    slopes[-1] = np.log(weight[label].sum() / weight[~label].sum()) / inputs[0, -1]
    for _ in range(_STEPS):
        chance = logistic(inputs @ slopes.astype(np.float32))
        scaled = inputs * np.sqrt(weight * chance * (1 - chance)).astype(np.float32)[:, None]
        gradient = (weight * (label - chance)).astype(np.float32) @ inputs - RIDGE * slopes
        step = np.linalg.solve(scaled.T @ scaled + RIDGE * np.eye(len(slopes)), gradient)
        slopes = min((slopes + step / 2**halvings for halvings in range(4)), key=loss)
    return slopes


def _place_shapes() -> Floats:
    distance = np.abs(_PLACES)
    single = [place == _PLACES for place in (-3, -2, -1, 1, 2, 3)]
    return np.column_stack([*single, np.exp(-distance / 4), np.full(len(_PLACES), 0.5), 0.5 * (_PLACES % 3 == 1)])


def _letter_shapes() -> Floats:
    """Padding has no weight."""
    scales = np.column_stack([HYDROPATHY, CHARGE, VOLUME, TURN, among("FWY")])[:OTHER]
    shapes = np.column_stack([np.eye(OTHER) * 1.5, (scales - scales.mean(axis=0)) / scales.std(axis=0) * 0.5])
    return np.vstack([shapes, np.zeros(shapes.shape[1])])


def _chance_shapes() -> Floats:
    return np.column_stack([np.log(_PER_CENT + 3) * 2, _PER_CENT / 25])
