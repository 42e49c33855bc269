import json
from collections import Counter

import numpy as np
import polars as pl
import pytest
from helpers import labels_of, random_windows, sites_of, write_rows

from ptmsite.methods import psdp
from ptmsite.propensity import DIPEPTIDES


def test_follows_the_definition():
    windows, label = random_windows(0, 90, flank=6, letters="ACGPX"), np.arange(90) < 30
    pairs = [[(window[j : j + 2], j) for j in range(12)] for window in windows]
    positive, negative = (Counter(pair for row in rows for pair in row) for rows in (pairs[:30], pairs[30:]))
    features = np.array([[positive[pair] / 30 - negative[pair] / 60 for pair in row] for row in pairs])
    to_positive, to_negative = (np.linalg.norm(features - features[rows].mean(0), axis=1) for rows in (label, ~label))

    sites = sites_of(windows)
    parameters = psdp.fit(sites, labels_of(label))
    assert np.allclose(np.column_stack(list(psdp.features(sites, parameters).values())), features)
    assert parameters["matrix"][DIPEPTIDES.index("PX"), 6] == pytest.approx(
        positive["PX", 6] / 30 - negative["PX", 6] / 60
    )
    assert np.array_equal(psdp.score(parameters, sites) >= psdp.THRESHOLD, to_positive < to_negative)


def test_a_tie_is_negative():
    sites = sites_of(random_windows(1, 5, flank=6) * 2)
    assert (psdp.score(psdp.fit(sites, labels_of(np.arange(10) < 5)), sites) < psdp.THRESHOLD).all()


@pytest.mark.parametrize("seed", range(4))
def test_fast_jackknife_equals_retraining(seed):
    sites = sites_of(random_windows(seed, 70, flank=6, letters="AGPK-"))
    labels = labels_of(np.random.default_rng(seed).random(70) < 0.3)
    literal = [psdp.score(psdp.fit(sites.take(~held), labels.take(~held)), sites.take(held)) for held in np.eye(70) > 0]
    assert np.allclose(psdp.jackknife(sites, labels), np.concatenate(literal), atol=1e-12, rtol=0)


@pytest.mark.parametrize("table", ["windows.tsv", "features.tsv"])
def test_random_labels_cannot_be_learned(run, table):
    label = np.random.default_rng(2).integers(0, 2, 3000)
    write_rows("windows.tsv", "window label", zip(random_windows(3, 3000, flank=6), label, strict=True))
    run("psdp", "windows.tsv", "-o", "features.tsv")
    mcc = {}
    for scheme in ("jackknife", "kfold", "self"):
        run("validate", table, "--ptm", "hydroxyproline", "--method", "psdp", "--scheme", scheme, "-o", "out.tsv")
        mcc[scheme] = json.loads(run("metrics", "out.tsv").out)["hydroxyproline"]["mcc"]
    assert abs(mcc["jackknife"]) < 0.08 and abs(mcc["kfold"]) < 0.08
    assert mcc["self"] > 0.4  # what a leak would look like


def test_the_matrix_is_a_table_that_can_be_reused(run):
    write_rows("windows.tsv", "window label", zip(random_windows(4, 70), [1, 0] * 35, strict=True))
    learned = run("psdp", "windows.tsv", "--save-matrix", "matrix.tsv").out
    matrix = pl.read_csv("matrix.tsv", separator="\t")
    assert matrix.shape == (441, 13)
    assert matrix["dipeptide"].gather([0, 1, 20, 21]).to_list() == ["AA", "AC", "AX", "CA"]
    matrix.reverse().write_csv("sorted.csv")
    run("train", "windows.tsv", "--ptm", "hydroxyproline", "--method", "psdp", "-o", "model.npz")
    assert run("psdp", "windows.tsv", "--matrix", "sorted.csv").out == learned
    assert run("psdp", "windows.tsv", "--model", "model.npz").out == learned


@pytest.mark.parametrize(
    ("ptm", "expected"),
    [("hydroxyproline", [0.6927, 0.6909, 0.6913, 0.310]), ("hydroxylysine", [0.6577, 0.6829, 0.6787, 0.263])],
)
def test_matches_an_independent_implementation(run, shared, ptm, expected):
    windows = shared / "data" / "papers" / f"{ptm}_windows.tsv"
    run("validate", windows, "--ptm", ptm, "--method", "psdp", "--scheme", "jackknife", "-o", "out.tsv")
    found = json.loads(run("metrics", "out.tsv").out)[ptm]
    assert [*(round(found[name], 4) for name in ("sn", "sp", "acc")), round(found["mcc"], 3)] == expected
