"""The method context, and its shipped models, as a user meets them."""

from dataclasses import replace

import numpy as np
import polars as pl
import pytest
from helpers import random_proteins, write_fasta, write_kinase_set, write_rows

import ptmsite
from ptmsite.context import location
from ptmsite.fasta import read_fasta
from ptmsite.model import SHIPPED_PTMS, shipped_model

RATES = {"hydroxyproline": 10e-4, "hydroxylysine": 2e-4, "sulfotyrosine": 30e-4}


def sequences(path):
    batches = read_fasta(path)
    return {name: text.decode() for batch in batches for name, text in zip(batch.ids, batch.sequences, strict=True)}


@pytest.fixture(scope="module")
def known(example):
    return {name.split("|")[2].removesuffix("_HUMAN"): text for name, text in sequences(example).items()}


def test_collagen_is_called_in_phase(known):
    sites = ptmsite.predict({"a": known["CO1A1"]}, "hydroxyproline", all_sites=True, explain=True)
    helix = sites[sites.position.between(179, 1192)]
    called = helix.groupby((helix.position - 179) % 3 + 1).call.mean()
    assert called[3] >= 0.95 and called[2] <= 0.15
    assert (helix.collagen_position == (helix.position - 179) % 3 + 1).all()


def test_receptor_tyrosines_are_called_and_the_control_is_not(known):
    called = ptmsite.predict({name: known[name] for name in ("CCR5", "SELPL", "G3P")}, explain=True)
    assert called.groupby("protein").position.agg(list).to_dict() == {"CCR5": [3, 10, 14, 15], "SELPL": [46, 48, 51]}
    assert (called.secretion > 80).all()


def test_assume_secreted_restores_a_chain_without_its_signal(run, known):
    write_fasta("chain.fasta", {"chain": known["SELPL"][41:300]})
    options = ("--ptm", "sulfotyrosine", "--assume-secreted")
    plain = run("predict", "chain.fasta", *options[:2], "--all-sites").table
    assumed = run("predict", "chain.fasta", *options, "--all-sites").table
    assert assumed["call"][:3].to_list() == ["1"] * 3
    assert (assumed["score"].cast(float) > plain["score"].cast(float))[:3].all()

    run("windows", "chain.fasta", *options[:2], "-o", "windows.tsv")
    for early, late in [(options[2:], ()), ((), options[2:])]:  # either step may be told
        run("context", "windows.tsv", "--fasta", "chain.fasta", *early, "-o", "features.tsv")
        assert run("classify", "features.tsv", *options[:2], *late).table.equals(assumed)


def test_a_score_does_not_depend_on_the_neighbouring_proteins(known):
    ends = {"oily": "L" * 40 + "PKY" + "I" * 19, "one": "Y", "knot": "CCPCKCYCC", "unknown": "XXPKYXX"}
    proteins = ends | known | random_proteins(1, 12, (15, 90))
    together = ptmsite.predict(proteins, all_sites=True, explain=True)
    for name, text in proteins.items():
        alone = ptmsite.predict({name: text}, all_sites=True, explain=True)
        assert alone.to_numpy().tolist() == together[together.protein == name].to_numpy().tolist()


def test_a_model_carries_its_location_part(run, refused, example):
    model = shipped_model("sulfotyrosine")
    changed = {
        "location.stamp": np.array(7),
        "location.secretion.leaves": model.parameters["location.secretion.leaves"] * 0,
    }
    replace(model, parameters=model.parameters | changed).save("older.npz")
    direct = run("predict", example, "--model", "older.npz", "--all-sites").table
    assert not direct.equals(run("predict", example, "--ptm", "sulfotyrosine", "--all-sites").table)

    run("windows", example, "--ptm", "sulfotyrosine", "-o", "windows.tsv")
    run("context", "windows.tsv", "--fasta", example, "-o", "features.tsv")
    assert "another location model" in refused("classify", "features.tsv", "--model", "older.npz")
    run("context", "windows.tsv", "--fasta", example, "--model", "older.npz", "-o", "features.tsv")
    assert run("classify", "features.tsv", "--model", "older.npz").table.equals(direct)


@pytest.mark.parametrize("ptm", SHIPPED_PTMS)
def test_shipped_models_hold_the_shipped_location_part(ptm):
    np.testing.assert_equal(location.part(shipped_model(ptm).parameters, "location"), location.shipped())


def test_a_few_proteins_train_alike_from_fasta_and_from_a_feature_table(run, tmp_path):
    proteins = write_kinase_set()
    write_rows("sites.tsv", "protein position", [(f"k{n}", position) for n in range(8) for position in (44, 88, 132)])
    ptm = ("--ptm", "phosphoserine", "--ptm-file", "ptm.yaml")
    run("windows", "proteins.fasta", *ptm, "--sites", "sites.tsv", "-o", "windows.tsv")
    run("context", "windows.tsv", "--fasta", "proteins.fasta", "-o", "features.tsv")
    run("train", "features.tsv", *ptm, "-o", "a.npz")
    run("train", "windows.tsv", *ptm, "--fasta", "proteins.fasta", "-o", "b.npz")
    assert (tmp_path / "a.npz").read_bytes() == (tmp_path / "b.npz").read_bytes()

    write_fasta("new.fasta", dict(list(proteins.items())[8:]))
    right = run("predict", "new.fasta", "--model", "a.npz").table["position"].is_in(["44", "88", "132"])
    assert right.sum() > 0.6 * 52 * 3 and right.mean() > 0.8


def test_fpr_holds_on_new_background(run):
    write_kinase_set()
    write_fasta("background.fasta", random_proteins(6, 1500))
    options = {"ptm": "phosphoserine", "ptm_file": "ptm.yaml"}
    windows = ptmsite.windows("proteins.fasta", sites="sites.tsv", background="background.fasta", **options)
    model = ptmsite.train(windows, sequences=["proteins.fasta", "background.fasta"], **options)
    sites = ptmsite.predict(random_proteins(7, 1500), model=model, all_sites=True)
    assert [sites.call.mean(), (sites.fpr <= 0.2).mean()] == pytest.approx([0.02, 0.2], rel=0.25)


def test_two_sites_in_peptides_are_enough_to_train(run):
    write_fasta("few.fasta", {"a": "DYGWMYF", "b": "EDYKY"})
    write_rows("sites.tsv", "protein position", [("a", 2), ("b", 3)])
    run("windows", "few.fasta", "--ptm", "sulfotyrosine", "--sites", "sites.tsv", "-o", "windows.tsv")
    run("train", "windows.tsv", "--ptm", "sulfotyrosine", "--fasta", "few.fasta", "-o", "model.npz")
    scores = run("predict", "few.fasta", "--model", "model.npz", "--all-sites").table["score"].cast(pl.Float64)
    assert scores[::2].min() > scores[1::2].max()


@pytest.mark.parametrize("name", ["ecoli_k12", "yeast"])
def test_proteomes_without_the_enzymes_stay_quiet(shared, name):
    sites = ptmsite.predict(shared / f"data/background/{name}.fasta.gz", all_sites=True)
    assert {ptm: rate for ptm, rate in sites.groupby("ptm").call.mean().items() if rate > RATES[ptm]} == {}


def test_shortness_is_no_shortcut(shared):
    proteins = sequences(shared / "data/background/human.fasta.gz").items()
    pieces = {f"{name}:{i}": text[i : i + 30] for name, text in proteins for i in range(7, len(text) - 30, 120)}
    sites = ptmsite.predict(pieces, all_sites=True)
    assert {ptm: rate for ptm, rate in sites.groupby("ptm").call.mean().items() if rate > 5 * RATES[ptm]} == {}
