"""Each export is read back by a program that is not ours."""

import csv
import re
import subprocess
from pathlib import Path
from urllib.parse import unquote

import polars as pl
import pytest
from Bio import SeqIO
from pyteomics import mass, mgf, peff

from ptmsite.ptms import load_ptms

FORMATS = ["gff3", "peff", "uniprot-xml"]
PTMS = load_ptms()
ODD_IDS = ["NA", "001", "sp|Q00000|DEMO", "g1.t1;len=90,orf(+)", "=1+1", "<b>x</b>", "50%&\"q'", "#1", "db:1"]
PEPTIDE = "MDYQVSSPIYDINYYTSEPCGPPGPKGEPG"


def read_gff3(path):
    rows = [line.split("\t") for line in Path(path).read_text().splitlines() if not line.startswith("#")]
    attributes = [dict(pair.split("=") for pair in row[8].split(";")) for row in rows]
    return [(unquote(row[0]), int(row[3]), more["Name"]) for row, more in zip(rows, attributes, strict=True)]


def read_peff(path):
    names = {(ptm.psi_mod, ptm.psi_mod_name): ptm.name for ptm in PTMS.values()}
    with peff.IndexedPEFF(str(path)) as reader:
        entries = list(reader)
        assert reader.number_of_entries == len(entries)
    assert all(header["Length"] == len(sequence) for header, sequence in entries)
    return [(head["Tag"], at, names[term, name]) for head, _ in entries for at, term, name in head.get("ModResPsi", [])]


def read_xml(path):
    names = {ptm.uniprot_name: ptm.name for ptm in PTMS.values()}
    return [
        (record.id, int(feature.location.end), names[feature.qualifiers["description"]])
        for record in SeqIO.parse(path, "uniprot-xml")
        for feature in record.features
        if feature.type == "modified residue"
    ]


READERS = dict(zip(FORMATS, [read_gff3, read_peff, read_xml], strict=True))


@pytest.fixture
def export(run):
    """Predicts on a FASTA into sites.tsv, exports to `out`, and gives the called sites."""

    def export(fasta, format):
        run("predict", fasta, "--method", "psdp", "--all-sites", "-o", "sites.tsv")
        run("export", "sites.tsv", "--fasta", fasta, "--format", format, "-o", "out")
        called = pl.read_csv("sites.tsv", separator="\t", infer_schema=False).filter(call="1")
        return called.select("protein", pl.col("position").cast(int), "ptm").rows()

    return export


@pytest.fixture
def odd_fasta(tmp_path):
    path = tmp_path / "odd.fasta"
    path.write_text("".join(f">{name} a|b \\Length=1 (c <é>\x01\n{PEPTIDE}\n" for name in ODD_IDS))
    return path


@pytest.mark.parametrize("format", FORMATS)
def test_the_calls_and_only_they_are_read_back(export, example, odd_fasta, format):
    calls = export(example, format)
    assert {ptm for _, _, ptm in calls} == set(PTMS)
    assert READERS[format]("out") == calls
    calls = export(odd_fasta, format)
    assert {protein for protein, _, _ in calls} == set(ODD_IDS)
    assert READERS[format]("out") == calls


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("fasta", ["", ">a\nMAAAW\n"])
def test_nothing_called(export, format, fasta):
    Path("in.fasta").write_text(fasta)
    assert export("in.fasta", format) == []
    if format == "peff" and not fasta:  # pyteomics cannot open a database of no entries
        assert Path("out").read_text().endswith("# NumberOfEntries=0\n# SequenceType=AA\n# //\n")
    else:
        assert READERS[format]("out") == []


def test_search_databases_hold_every_protein(export, example):
    Path("in.fasta").write_text(example.read_text() + ">none\nMAAAW\n")
    expected = [(record.description, str(record.seq)) for record in SeqIO.parse("in.fasta", "fasta")]
    export("in.fasta", "peff")
    with peff.IndexedPEFF("out") as reader:
        assert [(f"{head['Tag']} {head.get('PName', '')}".strip(), letters) for head, letters in reader] == expected
    export("in.fasta", "uniprot-xml")
    assert [str(record.seq) for record in SeqIO.parse("out", "uniprot-xml")] == [letters for _, letters in expected]
    assert Path("out").read_text().splitlines()[1].startswith("<uniprot")  # Galaxy's sniffer looks there


def test_peff_is_ascii_and_escaped(export):
    Path("in.fasta").write_text(">β\\1 a|b \\c (d é\nMAAAW\n>two paired (K12)\nMAAAW\n")
    export("in.fasta", "peff")
    headers = [line for line in Path("out").read_text("ascii").splitlines() if line.startswith(">")]
    assert headers == [r">pt:%CE%B2\\1 \Length=5 \PName=a\|b \\c \(d ?", r">pt:two \Length=5 \PName=paired (K12)"]


def test_genometools_accepts_the_gff3(export, program, example, odd_fasta):
    Path("empty.fasta").touch()
    for fasta in (example, odd_fasta, "empty.fasta"):
        export(fasta, "gff3")
        checked = subprocess.run([program("gt"), "gff3validator", "-typecheck", "so", "out"], capture_output=True)
        assert (checked.stdout, checked.stderr) == (b"input is valid GFF3\n", b"")


def test_gff3_carries_the_numbers_and_names_each_model(run, refused):
    Path("in.fasta").write_text(">a\nMDY\n")
    Path("sites.csv").write_text(
        "protein,position,ptm,score,fpr,call,model\na,3,sulfotyrosine,0.9,0.000002,1,x=1;y\na,3,sulfotyrosine,1,,1,z\n"
    )
    arguments = ["export", "sites.csv", "--fasta", "in.fasta", "--format"]
    first, second = (line.split("\t") for line in run(*arguments, "gff3").out.splitlines()[2:])
    assert (first[5], second[5]) == ("0.900000", "1.000000")
    assert first[8].endswith(";model=x%3D1%3By;fpr=0.000002")
    assert second[8].endswith(";model=z")
    for format in ("peff", "uniprot-xml"):
        assert "several models" in refused(*arguments, format)


@pytest.mark.parametrize("format", FORMATS)
def test_background_rows_are_left_out(run, refused, format):
    Path("in.fasta").write_text(">a\nMDY\n")
    rows = "protein,position,ptm,score,call,background\nb,9,sulfotyrosine,1,1,1\na,3,sulfotyrosine,1,1,0\n"
    Path("sites.csv").write_text(rows)
    arguments = ["export", "sites.csv", "--fasta", "in.fasta", "--format", format, "-o", "out"]
    assert "left out 1 call(s) in background" in run(*arguments).err
    assert READERS[format]("out") == [("a", 3, "sulfotyrosine")]
    Path("sites.csv").write_text(rows + ",,sulfotyrosine,1,1,0\n")
    assert "line 4: protein '' is empty" in refused(*arguments)
    Path("sites.csv").write_text(rows.replace("a,3", "a,2"))
    assert "line 3: sulfotyrosine needs Y, but the FASTA has D" in refused(*arguments)


def test_a_users_ptm(run, refused):
    Path("in.fasta").write_text(">a\nAAAARRSAAAAAAAGGSGGG\n>b\nAAAARRSAAGGGGGGGSGGA\n")
    Path("known.csv").write_text("protein,position\na,7\nb,7\n")
    Path("own.yaml").write_text(
        "own:\n  residue: S\n  unimod: 21\n  unimod_name: Phospho\n  uniprot_name: Phosphoserine\n"
    )
    Path("bare.yaml").write_text("own:\n  residue: S\n")
    own = ["--ptm", "own", "--ptm-file", "own.yaml"]
    run("windows", "in.fasta", *own, "--sites", "known.csv", "-o", "windows.tsv")
    run("train", "windows.tsv", *own, "--method", "psdp", "-o", "own.npz")
    run("predict", "in.fasta", "--model", "own.npz", "-o", "sites.tsv")
    arguments = ["export", "sites.tsv", "--fasta", "in.fasta", "--format"]
    assert "unknown PTM 'own'; give its definition with --ptm-file or --model" in refused(*arguments, "peff")
    marks = ["Name=own;Dbxref=UNIMOD:21", r"\ModResUnimod=(7|UNIMOD:21|Phospho)", 'description="Phosphoserine"']
    for format, mark in zip(FORMATS, marks, strict=True):
        written = run(*arguments, format, "--model", "own.npz").out
        assert written.count(mark) == 2
        assert run(*arguments, format, "--ptm-file", "own.yaml").out == written
    bare = run(*arguments, "peff", "--ptm-file", "bare.yaml")
    assert r"\ModRes=(7||own)" in bare.out
    assert "will not know its mass" in bare.err


def test_predictions_never_come_back_as_experiments(export, run, example):
    calls = export(example, "uniprot-xml")
    assert run("dataset", "out", "--fasta-out", "back.fasta").table.is_empty()
    assert len(run("dataset", "out", "--fasta-out", "back.fasta", "--evidence", "any").table) == len(calls)


@pytest.mark.parametrize(
    ("protein", "peptide", "site", "ptm"),
    [
        ("sp|P02452|CO1A1_HUMAN", "DGEAGAQGPPGPAGPAGER", 9, "hydroxyproline"),
        ("sp|P51681|CCR5_HUMAN", "MDYQVSSPIYDINYYTSEPCQK", 2, "sulfotyrosine"),
    ],
)
def test_comet_finds_a_modified_peptide_only_with_the_peff(export, program, example, protein, peptide, site, ptm):
    sequence = SeqIO.to_dict(SeqIO.parse(example, "fasta"))[protein].seq
    assert (protein, sequence.index(peptide) + site + 1, ptm) in export(example, "peff")
    write_spectrum(peptide, site, PTMS[ptm].mass)
    Path("terms.obo").write_text(
        "".join(
            f'[Term]\nid: {term.psi_mod}\nname: {term.psi_mod_name}\nxref: DiffAvg: "{term.mass:.2f}"\n'
            f'xref: DiffMono: "{term.mass}"\n\n'
            for term in PTMS.values()
        )
        + "[Term]\nid: MOD:00000\n"  # Comet overlooks a file's last term
    )
    best = search(program("comet-ms"), database_name="out", peff_format=1, peff_obo="terms.obo")[0]
    assert (best["plain_peptide"], best["protein"]) == (peptide, f"pt:{protein}")
    assert f"{peptide[: site + 1]}[{PTMS[ptm].mass:.4f}]" in best["modified_peptide"]
    assert peptide not in [match["plain_peptide"] for match in search(program("comet-ms"), database_name=example)]


def write_spectrum(peptide, site, shift):
    """The b and y ions of the peptide, with `shift` on the residue at index `site`."""
    cuts = range(1, len(peptide))
    b_ions = [mass.fast_mass(peptide[:cut], "b", 1) + shift * (site < cut) for cut in cuts]
    y_ions = [mass.fast_mass(peptide[cut:], "y", 1) + shift * (site >= cut) for cut in cuts]
    about = {"title": "synthetic", "pepmass": mass.fast_mass(peptide, charge=2) + shift / 2, "charge": 2}
    peaks = sorted(b_ions + y_ions)
    mgf.write([{"m/z array": peaks, "intensity array": [100] * len(peaks), "params": about}], "spectrum.mgf")


def search(comet, **settings):
    """Comet's matches, with no fixed or variable modification."""
    subprocess.run([comet, "-p"], check=True, capture_output=True)
    parameters = Path("comet.params.new").read_text()
    plain = {"variable_mod01": "0.0 X 0 3 -1 0 0 0.0", "add_C_cysteine": 0, "output_txtfile": 1, "num_threads": 1}
    for name, value in (plain | settings).items():
        parameters = re.sub(rf"(?m)^{name} =.*", f"{name} = {value}", parameters)
    Path("comet.params").write_text(parameters)
    subprocess.run([comet, "spectrum.mgf"], check=True, capture_output=True)
    return list(csv.DictReader(Path("spectrum.txt").read_text().splitlines()[1:], delimiter="\t"))
