"""Raw, central and Hahn moments of square matrices, up to order three."""

from math import comb

import numpy as np

from ptmsite.alphabet import Floats

ORDERS = [(i, j) for i in range(4) for j in range(4 - i)]
NAMES = [f"{family}_{i}{j}" for family in ("raw", "central", "hahn") for i, j in ORDERS]


def hahn_basis(size: int) -> Floats:
    """A row for each of the first four weighted Hahn polynomials (u = v = 0) on 0..size-1, orthonormal."""
    root_weight = np.array([comb(size - 1, x) for x in range(size)], float)
    centred = np.arange(size) - (size - 1) / 2  # spans the same polynomials as x, and is better conditioned
    q, r = np.linalg.qr(root_weight[:, None] * np.vander(centred, 4, increasing=True))
    return (q * np.sign(np.diag(r))).T


def kernels(size: int) -> tuple[Floats, Floats]:
    """Row and column weights: moment k of B is `rows[k] @ B @ columns[k]`. Ten raw moments, then ten Hahn."""
    powers = np.vander(np.arange(1.0, size + 1), 4, increasing=True).T
    pairs = [(basis[i], basis[j]) for basis in (powers, hahn_basis(size)) for i, j in ORDERS]
    return np.array([row for row, _ in pairs]), np.array([column for _, column in pairs])


def with_central(moments: Floats) -> Floats:
    """All of NAMES, a row each, from the raw and Hahn rows. A matrix that sums to 0 has its centroid at the origin."""
    raw = dict(zip(ORDERS, moments, strict=False))
    has_mass = raw[0, 0] != 0
    mass = np.where(has_mass, raw[0, 0], np.inf)
    x, y = (np.vander(-first / mass, 4, increasing=True).T for first in (raw[1, 0], raw[0, 1]))
    central = [
        raw[i, j] * ~has_mass  # exactly 0: standardising would blow rounding noise up into a feature
        if i + j == 1
        else sum(comb(i, a) * comb(j, b) * x[i - a] * y[j - b] * raw[a, b] for a in range(i + 1) for b in range(j + 1))
        for i, j in ORDERS
    ]
    return np.vstack([moments[: len(ORDERS)], *central, moments[len(ORDERS) :]]) + 0.0  # no negative zeros
