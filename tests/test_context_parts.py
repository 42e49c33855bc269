"""The parts of the method context, each against a plain way of working it out."""

import numpy as np
import pytest
from helpers import labels_of, random_windows, sites_of

from ptmsite.alphabet import FLANK, encode
from ptmsite.calibration import Calibration
from ptmsite.context import examples, location, protein_features, screen, trees, window_features
from ptmsite.context.residues import running_sums
from ptmsite.log_odds import logistic
from ptmsite.proteins import Proteins
from ptmsite.sites import Labels, Sites

SIGNAL = "MRLLVLAALLLLLGLSSAQA"
HELIX = "LLIVVLAIVVLLFIIAVLLIVL"
LOOP = "SEDKPTRNGSEQKDYSTPRNEQGSDKTEPSRQNDGKSETP"


def features_of(sequence, residue):
    proteins = Proteins(["p"], [sequence.encode()])
    return protein_features.read(Sites.in_proteins(proteins, proteins.find(residue)), location.shipped())


@pytest.mark.parametrize("width", [1, 2, 7, 12, 19])
def test_running_sums(width):
    values = np.random.default_rng(width).integers(-50, 50, (40, 3))
    assert running_sums(values, width).tolist() == [values[i : i + width].sum(0).tolist() for i in range(41 - width)]


def test_trees_score_as_if_walked_one_by_one():
    random = np.random.default_rng(0)
    features = random.integers(-9, 9, (6, 2500)).astype(np.int16)  # more than one block
    model = {
        "features": random.integers(6, size=(250, 6)),
        "cuts": random.integers(-9, 9, (250, 6)).astype(np.int16),
        "leaves": random.integers(-999, 999, (250, 64)).astype(np.int32),
    }
    walked = sum(
        leaves[2 ** np.arange(5, -1, -1) @ (features[asked] > cuts[:, None])]
        for asked, cuts, leaves in zip(*model.values(), strict=True)
    )
    assert trees.predict(model, features).tolist() == walked.tolist()


def test_trees_learn_weighted_chances_of_an_interaction():
    random = np.random.default_rng(1)
    features = random.integers(0, 10, (4, 8000)).astype(np.int16)
    inside = (features[0] > 4) & (features[1] < 3)
    label = random.random(8000) < np.where(inside, 0.5, 0.1)
    weight = np.where(label, 3.0, 1.0)
    model = trees.fit(features, label, weight, random, count=60, depth=2, rate=0.2, ridge=5, sample=4000, share=1)
    chance = logistic(trees.predict(model, features) / trees.UNIT)
    assert [np.median(chance[inside]), np.median(chance[~inside])] == pytest.approx([0.75, 0.25], abs=0.04)


def test_the_screen_learns_a_motif_and_adds_up_its_tables():
    windows = sites_of(random_windows(2, 3000, flank=screen.FLANK)).windows(screen.FLANK)
    chance = np.random.default_rng(2).integers(101, size=3000)
    label = windows[:, screen.FLANK + 1] == encode(b"G")[0]
    model = screen.fit(windows, [chance], label, np.ones(3000))
    log_odds = screen.predict(model, windows, [chance])
    assert log_odds[label].min() > log_odds[~label].max()
    letters = model["letters"][np.arange(2 * screen.FLANK), np.delete(windows, screen.FLANK, axis=1)]
    assert log_odds.tolist() == (letters.sum(axis=1) + model["chances"][0, chance]).tolist()


@pytest.mark.parametrize(
    ("left", "right", "expected"),
    [
        ("GAAGAAGA", "GAAGAAG", [6, 3, 0]),
        ("GAAGAAG", "AGAAGAAGAAA", [6, 2, 0]),
        ("GAAAAAGA", "GAAG", [0, 0, 0]),  # a broken repeat
        ("EAADED", "DKAAAE", [0, 0, 3]),
    ],
)
def test_repeat_and_acidity(left, right, expected):
    window = sites_of([f"{left:->20}P{right:-<20}"]).windows(FLANK).T
    assert [values[0] for values in window_features.describe(window).values()] == expected


def test_a_site_is_placed_among_membrane_segments():
    found = features_of(SIGNAL + LOOP + HELIX + LOOP + HELIX + LOOP, "Y")
    assert found["to_n_terminus"].tolist() == [34, 96, 158]
    assert found["to_c_terminus"].tolist() == [149, 87, 25]
    assert found["segments_before"].tolist() == [0, 1, 2]  # the signal peptide is none
    assert found["segments_after"].tolist() == [2, 1, 0]


def test_a_signal_peptide_makes_a_protein_secreted():
    assert features_of(SIGNAL + LOOP * 4, "Y")["secretion"][0] > 80
    assert features_of("M" + LOOP * 4, "Y")["secretion"][0] < 20


def test_families_weigh_nearly_alike():
    group = np.repeat([0, 1], [100, 1])
    labels = Labels(np.ones(101, bool), np.zeros(101, bool), group, group)
    large, small = np.bincount(group, examples.weights(sites_of(random_windows(3, 101)), labels))
    assert 1 < large / small < 5


@pytest.mark.parametrize(("label", "counted"), [([1, 0, 0, 1], [1, 0, 1, 1]), ([0, 0, 0, 1], [1, 1, 1, 1])])
def test_an_unlisted_y_position_is_no_negative_for_a_ptm_of_collagen(label, counted):
    y, x, other = ("GAP" * 15)[:41], ("GPA" * 15)[2:43], "A" * 20 + "P" + "A" * 20
    assert (examples.weights(sites_of([y, y, x, other]), labels_of(label)) > 0).tolist() == counted


def test_fpr_is_the_share_of_background_that_scores_as_high():
    background = (np.random.default_rng(4).random(50_000) ** 4).round(6)
    calibration, scores = Calibration.from_background(background), np.sort(background)[::-97]
    share = (background >= scores[:, None]).mean(axis=1)
    assert (calibration.fpr(scores) >= share).all()
    assert calibration.fpr(scores) == pytest.approx(share, rel=0.01)
    assert (background >= calibration.threshold(0.001)).sum() == 50
