"""Training and validation, on a fourth PTM that a user defines."""

import json

import numpy as np
import polars as pl
import pytest
from helpers import write, write_fasta, write_kinase_set

from ptmsite import methods, validation

PTM = ("--ptm", "phosphoserine", "--ptm-file", "ptm.yaml")
FASTAS = ("--fasta", "proteins.fasta", "background.fasta")


@pytest.fixture(autouse=True)
def windows(run):
    write_kinase_set()
    run("windows", "proteins.fasta", *PTM, "--sites", "sites.tsv", "-o", "windows.tsv")
    return pl.read_csv("windows.tsv", separator="\t")


@pytest.mark.parametrize("method", methods.NAMES)
@pytest.mark.parametrize("background", [[], ["--background", "background.fasta"]])
def test_any_method_learns_it(run, method, background):
    run("windows", "proteins.fasta", *PTM, "--sites", "sites.tsv", *background, "-o", "windows.tsv")
    run("train", "windows.tsv", *PTM, "--method", method, *FASTAS, "-o", "model.npz")
    write_fasta("new.fasta", {"new": "MLDEKVNAGTWQHIFPCYEKDLAGVTNQEMPIFDAGLKERRASLVEGDKTQINAMFHPWYECLGDSVKTEA"})
    table = run("predict", "new.fasta", "--model", "model.npz", "--all-sites").table
    assert table.select("ptm", "position").rows() == [("phosphoserine", "43"), ("phosphoserine", "66")]
    assert float(table[0, "score"]) > float(table[1, "score"])
    assert table["fpr"].count() == (2 if background else 0)


@pytest.mark.parametrize("method", methods.NAMES)
def test_any_method_validates_it(run, method):
    run("validate", "windows.tsv", *PTM, "--method", method, *FASTAS, "--scheme", "grouped", "-o", "out.tsv")
    found = json.loads(run("metrics", "out.tsv").out)["phosphoserine"]
    assert found["tp"] + found["fn"] == 180
    assert found["auroc"] > 0.85 and found["mcc"] > 0.5


def test_training_repeats_exactly(run, tmp_path):
    for name in "ab":
        run("train", "windows.tsv", *PTM, *FASTAS, "-o", name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


@pytest.mark.parametrize("method", methods.NAMES)
def test_a_fold_is_scored_as_an_independent_set(run, method):
    """So nothing of it, features and threshold included, is learned."""
    run("windows", "proteins.fasta", *PTM, "--sites", "sites.tsv", "--background", "background.fasta", "-o", "w.tsv")
    table = pl.read_csv("w.tsv", separator="\t").with_columns(fold=pl.col("group").rank("dense") % 2)
    for name, rows in {"all": table, "seen": table.filter(fold=0), "held": table.filter(fold=1)}.items():
        rows.write_csv(name)
    options = [*PTM, "--method", method, *FASTAS, "--max-fpr", 0.05]
    run("train", "seen", *options, "-o", "model.npz")
    independent = run("classify", "held", "--model", "model.npz", *FASTAS).table
    assert run("validate", "all", *options).table.filter(fold="1").drop("model").equals(independent.drop("model"))


@pytest.mark.parametrize(("scheme", "fits"), [("grouped", 5), ("kfold", 5), ("jackknife", 60), ("self", 1)])
def test_what_each_scheme_holds_out(run, windows, monkeypatch, scheme, fits):
    seen, train = [], validation.train
    monkeypatch.setattr(validation, "train", lambda s, *a, **k: seen.append(s.offsets // 41) or train(s, *a, **k))
    windows[:60].write_csv("few.csv")
    run("validate", "few.csv", *PTM, "--method", "moments", "--scheme", scheme)
    assert len(seen) == fits
    assert set(np.bincount(np.concatenate(seen))) == {max(fits - 1, 1)}
    groups = windows["group"].to_numpy()[:60]
    shares_a_group = any(set(groups[rows]) & set(np.delete(groups, rows)) for rows in seen)
    assert shares_a_group == (scheme in ("kfold", "jackknife"))


def test_tables_that_cannot_train_are_refused(refused, windows):
    for table, message in [
        (windows.drop("label"), "--sites"),
        (windows.filter(label=0), "rows with label 1"),
        (windows.with_columns(label=-1), "line 2: label '-1'"),
        (windows.with_columns(ptm=pl.lit("other")), "is not phosphoserine"),
        (windows.with_columns(fold=pl.col("position") % 2), "splits a group"),
        (windows.with_columns(group=1), "grouped fold 1: a training set has 0 modified"),
        (windows.select("window", "label"), "--scheme kfold"),
    ]:
        table.write_csv("bad.csv")
        assert message in refused("validate", "bad.csv", *PTM, "--method", "psdp", "-o", "out.tsv")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no PTM found"),
        ("a:\n\tresidue: S", "line 2: not valid YAML"),
        ("a:\nresidue: S", "indented below"),
        ("a:\n  residue: ST", "one amino acid's letter"),
        ("a:\n  residue: S\n  mas: 1", "unknown field 'mas'"),
        ("a:\n  residue: S\n  mass: 79,9", "mass '79,9' is not a number"),
        ("a b:\n  residue: S", "only letters"),
        ("b:\n  residue: S", "unknown PTM 'a'"),
    ],
)
def test_a_bad_definition_is_refused(refused, text, message):
    assert message in refused("windows", "proteins.fasta", "--ptm", "a", "--ptm-file", write("bad.yaml", text))
