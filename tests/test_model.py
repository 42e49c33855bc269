import json
import pickle
from pathlib import Path

import numpy as np
import pytest
from helpers import write

from ptmsite.model import SHIPPED, load_model
from ptmsite.ptms import get_ptm

MODEL = SHIPPED / "psdp-hydroxyproline.npz"
SAVED = Path(__file__).with_name("saved_models")


@pytest.mark.parametrize("path", sorted(SAVED.glob("*.npz")), ids=lambda path: path.stem)
def test_models_saved_by_a_release_still_give_its_results(run, path):
    found = run("predict", SAVED / "proteins.fasta", "--model", path, "--all-sites")
    assert found.out == path.with_suffix(".tsv").read_text()
    assert load_model(path).ptm.mass == 79.966331


def changed(about=None, **arrays):
    content = dict(np.load(MODEL))
    content["about"] = json.dumps(json.loads(content["about"].item()) | (about or {})).encode()
    np.savez("model.npz", **content | arrays)
    return "model.npz"


@pytest.mark.parametrize(
    "path", sorted(SHIPPED.glob("*-hydroxy*.npz")) + sorted(SHIPPED.glob("*-sulfo*.npz")), ids=lambda path: path.stem
)
def test_shipped_models_are_current_and_survive_saving(path, tmp_path):
    model = load_model(path)
    assert model.ptm == get_ptm(model.ptm.name)
    model.save(tmp_path / "copy")
    copy = load_model(tmp_path / "copy")
    assert (copy.name, copy.ptm, copy.threshold, copy.training) == (
        model.name,
        model.ptm,
        model.threshold,
        model.training,
    )
    assert all(np.array_equal(copy.parameters[name], values) for name, values in model.parameters.items())


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: write("model.npz", MODEL.read_bytes()[:-100]), "damaged, or not a ptmsite model"),
        (lambda: write("model.npz", ""), "not a ptmsite model"),
        (lambda: write("model.npz", pickle.dumps({})), "not a ptmsite model"),
        (lambda: np.savez("model.npz", weights=np.ones(3)) or "model.npz", "not a ptmsite model"),
        (lambda: changed(**{"parameters.matrix": np.zeros(3)}), "damaged"),
        (lambda: changed({"format": 99}), "newer ptmsite"),
        (lambda: changed({"method": "future"}), "newer ptmsite"),
    ],
)
def test_a_bad_model_file_is_refused(refused, example, make, message):
    assert message in refused("predict", example, "--model", make())


def test_models_must_fit_the_request(refused, example):
    assert "2 of the given models" in refused("predict", example, "--model", MODEL, MODEL)
    assert "0 of the given models" in refused("predict", example, "--model", MODEL, "--ptm", "sulfotyrosine")
    assert "no model ships for 'other'" in refused("predict", example, "--ptm", "other")
    assert "does not apply" in refused("predict", example, "--model", MODEL, "--assume-secreted")
