import json
from pathlib import Path

import polars as pl
import pytest
from helpers import random_proteins, write, write_fasta

from ptmsite import fasta, methods
from ptmsite.classification import COLUMNS
from ptmsite.model import SHIPPED_PTMS

every_method = pytest.mark.parametrize("method", methods.NAMES)


@pytest.fixture
def proteins(run, example):
    odd = {"NA": "P", "001": "YK", '=a"b;c': "MDYEDYPPGPKG*PUYK", "none": "GGAGA"}
    write_fasta("rest.fasta", odd | random_proteins(0, 40))
    return write("proteins.fasta", example.read_text() + Path("rest.fasta").read_text())


def chain(run, fasta, ptm, method):
    run("windows", fasta, "--ptm", ptm, "-o", "windows.tsv")
    options = {"psdp": ["--ptm", ptm], "moments": [], "context": ["--fasta", fasta]}[method]
    run(method, "windows.tsv", *options, "-o", "features.tsv.gz")
    return run("classify", "features.tsv.gz", "--ptm", ptm, "--method", method).out


@every_method
@pytest.mark.parametrize("ptm", SHIPPED_PTMS)
def test_the_chain_gives_the_same_bytes(run, proteins, method, ptm):
    fused = run("predict", proteins, "--ptm", ptm, "--method", method, "--all-sites").out
    assert fused.count("\n") > 300
    assert chain(run, proteins, ptm, method) == fused
    assert run("classify", "windows.tsv", "--ptm", ptm, "--method", method, "--fasta", proteins).out == fused


@every_method
def test_scores_ignore_threads_batches_and_chunks(run, proteins, monkeypatch, method):
    options = ["--method", method, "--all-sites"]
    whole = run("predict", proteins, *options, "--summary", "whole.json").out
    monkeypatch.setattr(fasta, "BLOCK", 700)
    assert run("predict", proteins, *options, "--threads", 3).out == whole
    run("split", proteins, "--residues", 3000, "--outdir", "chunks")
    chunks = sorted(Path("chunks").iterdir())
    assert len(chunks) == 4
    for chunk in chunks:
        run("predict", chunk, *options, "--summary", f"{chunk}.json", "-o", f"{chunk}.tsv")
    tables, summaries = ([f"{chunk}.{kind}" for chunk in chunks] for kind in ("tsv", "json"))
    assert run("gather", *tables, "--summaries", *summaries, "--summary", "sum.json").out == whole
    assert Path("sum.json").read_text() == Path("whole.json").read_text()


@every_method
def test_columns_order_calls_and_summary(run, proteins, method):
    every = run("predict", proteins, "--method", method, "--all-sites").table
    called = run("predict", proteins, "--method", method, "--summary", "summary.json").table
    sequences = [(i, s.decode()) for b in fasta.read_fasta(proteins) for i, s in zip(b.ids, b.sequences, strict=True)]
    assert every.columns == list(COLUMNS)
    assert every.select("protein", "position", "residue").rows() == [
        (name, str(i), letter) for name, text in sequences for i, letter in enumerate(text, 1) if letter in "PKY"
    ]
    assert every["score"].cast(float).is_between(0, 1).all()
    assert every["fpr"].null_count() == (0 if method == "context" else len(every))
    assert called.equals(every.filter(call="1"))
    for ptm, entry in json.loads(Path("summary.json").read_text())["ptms"].items():
        scores = every.filter(ptm=ptm)["score"].cast(float)
        assert (entry["candidates"], entry["calls"]) == (len(scores), len(called.filter(ptm=ptm)))
        assert entry["calls"] == (scores >= entry["threshold"]).sum()


def test_max_fpr_moves_the_call(run, refused, proteins):
    table = run("predict", proteins, "--all-sites", "--max-fpr", 0.05).table
    assert table.select(((pl.col("fpr").cast(float) <= 0.05) == (pl.col("call") == "1")).all()).item()
    assert len(table.filter(call="1")) > len(run("predict", proteins).table)
    assert "without background" in refused("predict", proteins, "--method", "psdp", "--max-fpr", 0.05)


@every_method
def test_no_proteins_give_a_table_that_later_steps_accept(run, method):
    result = run("predict", write("empty.fasta", ""), "--method", method)
    assert result.out == "\t".join(COLUMNS) + "\n" == chain(run, "empty.fasta", "sulfotyrosine", method)
    assert "warning: empty.fasta: no proteins" in result.err
    assert run("dedupe", "windows.tsv").out == Path("windows.tsv").read_text()
    assert run("validate", "windows.tsv", "--ptm", "sulfotyrosine", "--method", method).out == result.out
    assert run("metrics", write("sites.tsv", result.out)).out == "{}\n"


def test_a_late_conflict_leaves_no_output(refused, proteins, monkeypatch):
    monkeypatch.setattr(fasta, "BLOCK", 700)
    write(proteins, Path(proteins).read_text() + ">NA\nPP\n")
    for step in (["predict"], ["predict", "--threads", 2, "-o", "out.tsv"], ["split", "--outdir", "chunks"]):
        assert "'NA' names two different sequences" in refused(*step, proteins)


def test_unknown_columns_are_carried_along(run):
    write("peptides.csv", "My Note,window,label\n007,gppgppPgppgpp,1\n")
    table = run("classify", "peptides.csv", "--ptm", "hydroxyproline", "--method", "psdp").table
    assert table.columns == [*COLUMNS, "label", "My Note"]
    assert table.select("protein", "window", "My Note").row(0) == (None, "GPPGPPPGPPGPP", "007")


def test_parts_of_different_runs_are_not_joined(run, refused, example):
    run("predict", example, "--summary", "a.json", "-o", "a.tsv")
    run("predict", example, "--explain", "--max-fpr", 0.1, "--summary", "b.json", "-o", "b.tsv")
    assert "columns differ" in refused("gather", "a.tsv", "b.tsv")
    assert "thresholds differ" in refused("gather", "a.tsv", "--summaries", "a.json", "b.json", "--summary", "c.json")
    assert "not a ptmsite summary" in refused("gather", "a.tsv", "--summaries", "b.tsv", "--summary", "c.json")
