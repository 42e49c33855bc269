from math import comb

import numpy as np
import polars as pl
import pytest
from helpers import random_windows, sites_of, write_rows

from ptmsite import network
from ptmsite.alphabet import LETTERS
from ptmsite.matrix_moments import ORDERS, hahn_basis, with_central
from ptmsite.methods import moments


def literal_moments(matrix):
    p, q = np.indices(matrix.shape) + 1.0
    mass, hahn = matrix.sum(), hahn_basis(len(matrix))
    x, y = ((p * matrix).sum() / mass, (q * matrix).sum() / mass) if mass else (0, 0)
    return [
        *((p**i * q**j * matrix).sum() for i, j in ORDERS),
        *(((p - x) ** i * (q - y) ** j * matrix).sum() for i, j in ORDERS),
        *(hahn[i] @ matrix @ hahn[j] for i, j in ORDERS),
    ]


def literal_features(window):
    codes = [LETTERS.index(letter) + 1 for letter in window]
    square = np.array([code % 21 for code in codes] + [0] * 8).reshape(7, 7)
    sums, prims = [], []
    for text in (window, window[::-1]):
        places = [[t for t, letter in enumerate(text, 1) if letter == a] for a in LETTERS]
        sums += map(sum, places)
        prims.append(np.array([[sum(b) - len(b) * a[0] if a and a != b else 0 for b in places] for a in places]))
    return [*codes, *map(window.count, LETTERS), *sums, *(m for b in [square, *prims] for m in literal_moments(b))]


@pytest.mark.parametrize("letters", [LETTERS, "AYX", "Y", "X"])
def test_features_follow_the_definition(letters):
    windows = random_windows(0, 25, "Y", letters=letters)
    found = np.column_stack(list(moments.features(sites_of(windows)).values()))
    assert found.shape == (25, 194)
    assert np.allclose(found, [literal_features(window) for window in windows], rtol=1e-9, atol=1e-6)


def test_a_matrix_that_sums_to_zero_has_its_centroid_at_the_origin():
    given = np.arange(20.0)[:, None]
    assert np.array_equal(with_central(given)[10:20], given[:10])


@pytest.mark.parametrize("size", [7, 21])
def test_hahn_basis_is_orthonormal_weighted_polynomials(size):
    basis = hahn_basis(size)
    assert np.allclose(basis @ basis.T, np.eye(4))
    for degree, row in enumerate(basis / [comb(size - 1, x) for x in range(size)]):
        leading = np.diff(row, degree)
        assert leading[0] > 0 and np.allclose(leading / leading[0], 1, atol=1e-5)


def test_features_match_the_authors_values(run, shared):
    reference = pl.read_csv(shared / "data" / "papers" / "moments_reference_vectors.tsv", separator="\t")
    write_rows("windows.tsv", "window", zip(reference["window"]))
    assert run("moments", "windows.tsv").table.select(reference.columns).cast(reference.schema).equals(reference)


def test_all_paddings_are_one_letter(run):
    write_rows("windows.tsv", "window", [[pad * 18 + "MDY" + "DEPA" * 5] for pad in "-@Xx"])
    assert run("moments", "windows.tsv").table.drop("window").n_unique() == 1


def test_gradient_matches_a_numerical_one():
    random = np.random.default_rng(0)
    inputs, label = random.normal(size=(30, 4)), random.random(30) < 0.4
    weights = {name: w + random.normal(0, 0.1, w.shape) for name, w in network.initial_weights(4, 0).items()}
    gradient = network.error_and_gradient(weights, inputs, label)[1]
    for name, values in weights.items():
        steps = 1e-6 * np.eye(values.size).reshape(-1, *values.shape)
        up, down = (
            np.array([network.error_and_gradient(weights | {name: values + s}, inputs, label)[0] for s in side])
            for side in (steps, -steps)
        )
        assert np.allclose(gradient[name].ravel(), (up - down) / 2e-6, atol=1e-8)


@pytest.mark.parametrize("start_rate", [0.01, 1e6])
def test_the_rate_adapts_and_learns_what_no_line_can(monkeypatch, start_rate):
    monkeypatch.setattr(network, "START_RATE", start_rate)
    inputs = np.random.default_rng(1).normal(size=(200, 2))
    label = inputs[:, 0] * inputs[:, 1] > 0
    assert np.mean((network.predict(network.train(inputs, label, 0), inputs) > 0.5) == label) > 0.9
