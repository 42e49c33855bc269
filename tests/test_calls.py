"""How the export and the report match a prediction table with its FASTA."""

from pathlib import Path

import numpy as np
import polars as pl
import pytest

from ptmsite.runs import RunFile

STEPS = {"export": ("export", "--format", "gff3"), "report": ("report",)}


@pytest.fixture(params=STEPS)
def step(request):
    return STEPS[request.param]


@pytest.fixture
def predictions(run, example):
    return run("predict", example, "--method", "psdp", "--all-sites").table


def saved(frame, **settings):
    frame.write_csv("table", **{"separator": "\t"} | settings)
    return "table"


def test_row_order_spreadsheets_and_batches_change_nothing(run, step, predictions, example, monkeypatch):
    expected = run(*step, saved(predictions), "--fasta", example).out
    assert "P02452" in expected
    assert run(*step, saved(predictions.filter(call="1")), "--fasta", example).out == expected
    resaved = predictions.sample(fraction=1, shuffle=True, seed=1).with_columns(
        pl.col("score").str.replace(".", ",", literal=True), pl.col("window").str.replace("^-.*", "#NAME?")
    )
    monkeypatch.setattr("ptmsite.tables.BLOCK", 5000)
    monkeypatch.setattr("ptmsite.fasta.BLOCK", 500)
    table = saved(resaved.rename(str.title), separator=";", include_bom=True, line_terminator="\r\n")
    assert run(*step, table, "--fasta", example).out == expected


@pytest.mark.parametrize(
    ("fasta", "message"),
    [
        (">b\nMDYQVSSPIY\n", "line 2: position 3 of 'a' is in a protein that the FASTA lacks"),
        (">a\nMD\n", "line 2: position 3 of 'a' is outside its 2 residues"),
        (">a\nDYQVSSPIY\n", "line 2: position 3 of 'a' is Q in the FASTA, not Y"),
        (">a\nMAYQVSSPIY\n", "line 2: position 3 of 'a' has other neighbours"),
        ("", "the FASTA lacks"),
    ],
)
@pytest.mark.parametrize("call", [0, 1])
def test_another_fasta_is_refused(refused, step, fasta, message, call):
    Path("table").write_text(
        f"protein,position,residue,ptm,score,call,window\na,3,Y,sulfotyrosine,0.5,{call},----MDYQVSSPI\n"
    )
    Path("proteins").write_text(fasta)
    assert message in refused(*step, "table", "--fasta", "proteins", "-o", "out")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            lambda frame: pl.concat([frame.head(1), frame]),
            "line 3: position 3 of 'sp|P51681|CCR5_HUMAN' repeats line 2",
        ),
        (lambda frame: frame.drop("call"), "no column 'call'"),
        (lambda frame: frame.with_columns(score=881541), "line 2: score '881541' is not from 0 to 1"),
        (lambda frame: frame.with_columns(position=None), "line 2: position is empty"),
    ],
)
def test_bad_tables(refused, step, predictions, example, change, message):
    assert message in refused(*step, saved(change(predictions.filter(call="1"))), "--fasta", example)


def test_a_run_file_returns_what_was_added():
    random = np.random.default_rng(3)
    record = np.dtype([("key", np.int64), ("number", np.int64)])
    for _ in range(30):
        records = np.zeros(random.integers(60), record)
        records["key"], records["number"] = random.integers(-4, 4, len(records)), np.arange(len(records))
        with RunFile(record) as runs:
            for part in np.array_split(records, 4):
                runs.add(part["key"], part)
            runs.finish()
            keys = random.permutation(np.arange(-5, 5))[:7]
            owners, taken = runs.take(keys)
            wanted = np.isin(records["key"], keys)
            assert taken.tolist() == records[wanted].tolist()
            assert keys[owners].tolist() == taken["key"].tolist()
            assert runs.first_left()[:1].tolist() == records[~wanted][:1].tolist()
