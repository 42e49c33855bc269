import json

import numpy as np
import pytest
from helpers import write_rows
from sklearn import metrics as reference

from ptmsite.calibration import Calibration
from ptmsite.metrics import FRACTIONS

HEADER = "ptm model label score call"


@pytest.mark.parametrize("seed", range(6))
def test_agrees_with_scikit_learn(run, seed):
    random = np.random.default_rng(seed)
    label = (random.random(300) < 0.3).astype(int)
    score = (random.random(300) * 0.7 + 0.3 * label).round(1 + seed % 3)
    call = (score > 0.5).astype(int)
    write_rows("in.tsv", HEADER, [("x", "m", *row) for row in zip(label, score, call, strict=True)])
    found = json.loads(run("metrics", "in.tsv").out)["x"]
    assert [found[name] for name in ("tn", "fp", "fn", "tp")] == reference.confusion_matrix(
        label, call
    ).ravel().tolist()
    assert [found[name] for name in FRACTIONS] == pytest.approx(
        [
            reference.recall_score(label, call),
            reference.recall_score(label, call, pos_label=0),
            reference.accuracy_score(label, call),
            reference.matthews_corrcoef(label, call),
            reference.roc_auc_score(label, score),
            reference.average_precision_score(label, score),
        ]
    )


def test_undefined_figures_are_null(run):
    write_rows("in.tsv", HEADER, [("x", "m", 0, 0.1, 0)])
    found = json.loads(run("metrics", "in.tsv").out)["x"]
    assert [found[name] for name in FRACTIONS] == [None, 1, 1, None, None, None]


def test_models_are_never_pooled(run, refused):
    paths = [write_rows(f"{call}.tsv", HEADER, [("x", f"m{call}", 1, 0.5, call)]) for call in (0, 1)]
    assert "never pooled" in refused("metrics", *paths, "-o", "out.json")
    assert run("metrics", *paths, "--format", "tsv").table.select("model", "tp").rows() == [("m0", "0"), ("m1", "1")]


@pytest.mark.parametrize("size", [1, 200, 50_000])
def test_fpr_is_the_share_of_background_at_or_above(size):
    random = np.random.default_rng(size)
    background = (random.random(size) ** 4).round(4)
    calibration = Calibration.from_background(background)
    scores = np.concatenate([background[:200], random.random(200).round(6), [0, 1]])
    share = (background >= scores[:, None]).mean(axis=1)
    fpr = calibration.fpr(scores)
    assert (share <= fpr).all() and (fpr <= share * 1.01).all()
    for max_fpr in (0.0001, 0.01, 0.5):
        assert np.array_equal(scores >= calibration.threshold(max_fpr), fpr <= max_fpr)
