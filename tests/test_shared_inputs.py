"""The reference collection of awkward FASTA files, through every step that reads FASTA."""

from pathlib import Path

import pytest

SAME = [
    "windows_saved.fasta",
    "lower_case.fasta",
    "final_stop.fasta",
    "trailing_spaces.fasta",
    "pasted_genpept.fasta",
    "gzipped.dat",
]
WARNED = ["repeated_record.fasta", "empty_record.fasta", "aligned.fasta"]
REFUSED = {"no_header.txt": "'>' header", "conflicting_ids.fasta": "'receptor'", "nucleotides.fasta": "translate"}
STEPS = [
    "predict --all-sites",
    "windows --ptm hydroxyproline",
    "windows labelled.fasta --ptm hydroxyproline --sites known.tsv --background",
    "context windows.tsv --fasta",
    "classify windows.tsv --ptm hydroxyproline --fasta",
    "train training.tsv --ptm hydroxyproline -o out --fasta",
    "validate training.tsv --ptm hydroxyproline --scheme self --fasta",
    "export sites.tsv --format peff --fasta",
    "report sites.tsv --fasta",
    "split --outdir chunks",
]


@pytest.fixture
def inputs(run, shared):
    clean = shared / "inputs" / "clean.fasta"
    Path("labelled.fasta").write_text(">other\nMPK\n")
    Path("known.tsv").write_text("protein,position\nother,2\n")
    Path("collagen.tsv").write_text("protein,position\ncollagen,15\ncollagen,18\ncollagen,21\nreceptor,8\n")
    run("windows", clean, "--ptm", "hydroxyproline", "-o", "windows.tsv")
    run("windows", clean, "--ptm", "hydroxyproline", "--sites", "collagen.tsv", "-o", "training.tsv")
    run("predict", clean, "-o", "sites.tsv")
    return clean.parent


def outcome(run, step, fasta):
    result = run(*step.split(), fasta)
    written = [path for path in (Path("out"), Path("chunks/chunk_00001.fasta")) if path.exists()]
    content = [path.read_bytes() for path in written]
    for path in written:
        path.unlink()
    return result.out.replace(fasta.name, ""), content, "warning" in result.err


@pytest.mark.parametrize("step", STEPS)
def test_each_file_gives_its_result(run, refused, inputs, step):
    *clean, _ = outcome(run, step, inputs / "clean.fasta")
    assert any(clean)
    for name in SAME + WARNED:
        assert outcome(run, step, inputs / name) == (*clean, name in WARNED), name
    for name, message in REFUSED.items():
        assert message in refused(*step.split(), inputs / name)


def test_odd_files_keep_their_ids_and_positions(run, inputs):
    def sites(name):
        return run("predict", inputs / name, "--all-sites").table

    ids = [line[1:].split()[0] for line in (inputs / "odd_ids.fasta").read_text().splitlines() if line[0] == ">"]
    assert sites("odd_ids.fasta")["protein"].unique(maintain_order=True).to_list() == ids
    odd, clean = (set(sites(name)[:, :3].rows()) for name in ("odd_letters.fasta", "clean.fasta"))
    assert odd < clean and len(clean - odd) < 5
    assert sites("tiny.fasta")["score"].cast(float).is_finite().to_list() == [True] * 3
