"""iSulfoTyr-PseAAC (Barukab et al. 2019): composition, position and moment features, and a small network."""

from collections.abc import Iterator

import numpy as np

from ptmsite import matrix_moments, network
from ptmsite.alphabet import LETTERS, OTHER, SIZE, Array, Codes, Floats
from ptmsite.sites import Labels, Sites

FLANK = 20
LENGTH = 2 * FLANK + 1
COLUMNS = (
    *(f"vicinity_{position}" for position in range(1, LENGTH + 1)),
    *(f"{block}_{letter}" for block in ("frequency", "aapiv", "raapiv") for letter in LETTERS),
    *(f"{block}_{name}" for block in ("sequence", "prim", "rprim") for name in matrix_moments.NAMES),
)
EXPLAIN = ()
NEEDS_PROTEINS = False
THRESHOLD = 0.500001
MAX_REFITS = 3000

_CHUNK = 2048  # windows at a time, to stay in the processor's cache
_SIDE = 7  # of the square that the window fills
_SEQUENCE_KERNEL = np.einsum("kp,kq->kpq", *matrix_moments.kernels(_SIDE)).reshape(-1, _SIDE * _SIDE)[:, :LENGTH]
_PRIM_ROWS, _PRIM_COLUMNS = matrix_moments.kernels(SIZE)


def features(sites: Sites, parameters: dict[str, Array] | None = None) -> dict[str, Array]:
    columns = zip(COLUMNS, _matrix(sites, np.float64), strict=True)
    return {name: row if "central" in name or "hahn" in name else row.astype(np.int64) for name, row in columns}


def fit(sites: Sites, labels: Labels, seed: int) -> dict[str, Array]:
    values = _matrix(sites, np.float32)
    mean, deviation = values.mean(axis=1, dtype=float), np.array([row.std(dtype=float) for row in values])
    scale = np.divide(1, deviation, out=np.zeros_like(mean), where=deviation > 0)  # a constant feature is ignored
    values -= mean[:, None]
    values *= scale[:, None]
    return {"mean": mean, "scale": scale, **network.train(values.T, labels.label, seed)}


def score(parameters: dict[str, Array], sites: Sites) -> Floats:
    # In double precision, rounding that depends on the batch stays far below the printed digits.
    weights = {name: values.astype(float) for name, values in parameters.items()}
    weights["hidden"] *= weights["scale"][:, None]
    weights["hidden_bias"] -= weights["mean"] @ weights["hidden"]
    scores = np.empty(len(sites))
    for rows, values in _chunks(sites):
        scores[rows] = network.predict(weights, values.T)
    return scores


def _matrix(sites: Sites, dtype: type) -> Array:
    matrix: Array = np.empty((len(COLUMNS), len(sites)), dtype)
    for rows, values in _chunks(sites):
        matrix[:, rows] = values
    return matrix


def _chunks(sites: Sites) -> Iterator[tuple[slice, Floats]]:
    for start in range(0, len(sites), _CHUNK):
        rows = slice(start, start + _CHUNK)
        yield rows, _encode(sites.take(rows).windows(FLANK))


def _encode(windows: Codes) -> Floats:
    """A row for each feature, and a column for each window."""
    size, positions = len(windows), np.arange(1, LENGTH + 1)
    cells = (windows * np.intp(size) + np.arange(size)[:, None]).ravel()

    def by_letter(weights: Array) -> Array:
        return np.bincount(cells, np.tile(weights, size), SIZE * size).reshape(SIZE, size)

    count, total = by_letter(np.ones(LENGTH)), by_letter(positions.astype(float))
    reverse_total = (LENGTH + 1) * count - total
    # With a bit for each of a letter's positions, the highest bit gives its first place from that end; 0 if absent.
    first, reverse_first = (
        (LENGTH + 1 - np.frexp(by_letter(bits))[1]) * (count > 0)
        for bits in (2.0 ** (LENGTH - positions), 2.0 ** (positions - 1))
    )
    vicinity = windows.T + 1.0
    moments = [
        _SEQUENCE_KERNEL @ (vicinity * (windows.T != OTHER)),
        _prim_moments(count, total, first),
        _prim_moments(count, reverse_total, reverse_first),
    ]
    return np.vstack([vicinity, count, total, reverse_total, *map(matrix_moments.with_central, moments)])


def _prim_moments(count: Floats, total: Floats, first: Array) -> Floats:
    """Moments of the matrix `total[b] - count[b] * first[a]`: two outer products less a diagonal, so never built."""
    return (
        (_PRIM_ROWS @ np.sign(count)) * (_PRIM_COLUMNS @ total)
        - (_PRIM_ROWS @ first) * (_PRIM_COLUMNS @ count)
        - (_PRIM_ROWS * _PRIM_COLUMNS) @ (total - count * first)
    )
