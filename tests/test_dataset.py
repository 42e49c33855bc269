import bz2
import gzip
import lzma
import random
import re
from pathlib import Path

import pytest
from Bio import SeqIO
from conftest import ROOT

from ptmsite import uniprot

SEQUENCE = "MDYGPPGKPGAPGYDSYAGP"
HEAD = """\
ID   DEMO_HUMAN              Reviewed;          20 AA.
AC   Q00001; Q00002;
AC   Q00003;
DT   01-JAN-1990, integrated into UniProtKB/Swiss-Prot.
DT   {date}, entry version 9.
DE   RecName: Full=Demo protein;
"""
TAIL = "SQ   SEQUENCE   20 AA;  2000 MW;  0000000000000000 CRC64;\n     MDYGPPGKPG APGYDSYAGP\n//\n"

CURRENT = f"""{HEAD.format(date="09-APR-2025")}\
FT   MOD_RES         3
FT                   /note="Sulfotyrosine; partial"
FT                   /evidence="ECO:0000255, ECO:0000269|PubMed:11,
FT                   ECO:0000269|PubMed:12"
FT   MOD_RES         5
FT                   /note="3,4-dihydroxyproline"
FT                   /evidence="ECO:0000269|PubMed:11"
FT   MOD_RES         6
FT                   /note="(3S)-3-hydroxyproline; alternate"
FT                   /evidence="ECO:0000250"
FT   MOD_RES         6
FT                   /note="4-hydroxyproline; by EGLN1, EGLN2 and
FT                   EGLN3; alternate"
FT                   /evidence="ECO:0000269|PubMed:13"
FT   MOD_RES         8
FT                   /note="(5R)-5-hydroxylysine"
FT                   /evidence="ECO:0000269|Ref.2"
FT   MOD_RES         9
FT                   /note="4-hydroxyproline"
FT                   /evidence="ECO:0000250|UniProtKB:P00000"
FT   MOD_RES         Q00001-2:12
FT                   /note="4-hydroxyproline"
FT                   /evidence="ECO:0000269|PubMed:13"
FT   MOD_RES         ?14
FT                   /note="Sulfotyrosine"
FT                   /evidence="ECO:0000269|PubMed:11"
FT   MOD_RES         15
FT                   /note="Sulfotyrosine; in variant Tyr-15"
FT                   /evidence="ECO:0000269|PubMed:11"
FT   MOD_RES         17
FT                   /note="Sulfotyrosine"
FT   LIPID           16
FT                   /note="O-octanoyl
FT                   serine"
FT                   /evidence="ECO:0000269|PubMed:14"
FT   MUTAGEN         20
FT                   /note="Hydroxyproline"
FT                   /evidence="ECO:0000269|PubMed:13"
{TAIL}"""

COLUMNS_WITH_CODES = f"""{HEAD.format(date="07-JUN-2017")}\
FT   MOD_RES       3      3       Sulfotyrosine; partial. {{ECO:0000255,
FT                                ECO:0000269|PubMed:11,
FT                                ECO:0000269|PubMed:12}}.
FT   MOD_RES       5      5       3,4-dihydroxyproline. {{ECO:0000269}}.
FT   MOD_RES       6      6       4-hydroxyproline.
FT                                {{ECO:0000269|PubMed:13}}.
FT   MOD_RES       8      8       (5R)-5-
FT                                hydroxylysine. {{ECO:0000269|Ref.2}}.
FT   MOD_RES       9      9       4-hydroxyproline. {{ECO:0000250}}.
FT   MOD_RES      12     12       4-hydroxyproline (in isoform 2).
FT                                {{ECO:0000269|PubMed:13}}.
FT   MOD_RES      14     17       Sulfotyrosine. {{ECO:0000269}}.
FT   MOD_RES      17     17       Sulfotyrosine.
{TAIL}"""

COLUMNS_WITH_QUALIFIERS = f"""{HEAD.format(date="16-MAY-2012")}\
FT   MOD_RES       3      3       Sulfotyrosine; partial.
FT   MOD_RES       6      6       4-hydroxyproline.
FT   MOD_RES       8      8       5-hydroxylysine; alternate.
FT   MOD_RES       9      9       4-hydroxyproline; partial (By
FT                                similarity).
FT   MOD_RES      12     12       4-hydroxyproline; in isoform 2.
FT   MOD_RES      17     17       Sulfotyrosine (Potential).
{TAIL}"""


def xml_of(features, modified, namespace="http://uniprot.org/uniprot", evidence=""):
    lines = [
        f'<feature type="modified residue" description="{note}" {more}><location{place}><position position="{at}"/>'
        "</location></feature>"
        for note, at, more, place in features
    ]
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<uniprot xmlns="{namespace}">
<entry dataset="Swiss-Prot" modified="{modified}" xmlns="{namespace}">
<accession>Q00001</accession><accession>Q00002</accession><name>DEMO_HUMAN</name>
<protein><recommendedName><fullName>Demo protein</fullName></recommendedName></protein>
<comment type="alternative products"><isoform><id>Q00001-1</id><sequence type="displayed"/></isoform></comment>
{"".join(lines)}{evidence}
<sequence length="20">{SEQUENCE[:10]}
{SEQUENCE[10:]}</sequence>
</entry>
<copyright>None</copyright>
</uniprot>
"""


XML = xml_of(
    [
        ("Sulfotyrosine; partial", 3, 'evidence="1 2"', ""),
        ("3,4-dihydroxyproline", 5, 'evidence="2"', ""),
        ("4-hydroxyproline", 6, 'evidence="2"', ""),
        ("(5R)-5-hydroxylysine", 8, 'evidence="2"', ""),
        ("4-hydroxyproline", 9, 'evidence="1"', ""),
        ("4-hydroxyproline", 12, 'evidence="2"', ' sequence="Q00001-2"'),
        ("Sulfotyrosine", 17, "", ""),
    ],
    "2025-04-09",
    "https://uniprot.org/uniprot",
    '<evidence type="ECO:0000250" key="1"/>'
    '<evidence type="ECO:0000269" key="2"><source><dbReference type="PubMed" id="11"/></source></evidence>',
)
OLD_XML = xml_of(
    [
        ("Sulfotyrosine", 3, "", ""),
        ("4-hydroxyproline", 6, "", ""),
        ("5-hydroxylysine", 8, "", ""),
        ("4-hydroxyproline", 9, 'status="by similarity"', ""),
        ("Sulfotyrosine", 17, 'status="potential"', ""),
    ],
    "2010-10-05",
)
LAYOUTS = {
    "current": CURRENT,
    "columns with codes": COLUMNS_WITH_CODES,
    "columns with qualifiers": COLUMNS_WITH_QUALIFIERS,
    "xml": XML,
    "old xml": OLD_XML,
}
EXPERIMENTAL = [("3", "Y", "sulfotyrosine"), ("6", "P", "hydroxyproline"), ("8", "K", "hydroxylysine")]


@pytest.fixture
def dataset(run):
    def dataset(content, *options):
        Path("download").write_bytes(content.encode() if isinstance(content, str) else content)
        return run("dataset", "download", "--fasta-out", "proteins.fasta", *options)

    return dataset


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_sites(dataset, layout):
    assert dataset(LAYOUTS[layout]).table.select("position", "residue", "ptm").rows() == EXPERIMENTAL
    assert Path("proteins.fasta").read_text() == f">Q00001 DEMO_HUMAN Demo protein\n{SEQUENCE}\n"
    everything = dataset(LAYOUTS[layout], "--evidence", "any").table
    assert everything["position"].to_list() == ["3", "6", "8", "9", "17"]
    assert everything["evidence"].to_list() == ["experimental"] * 3 + ["other"] * 2


def test_articles_are_those_of_the_experiments(dataset):
    assert dataset(CURRENT).table["pubmed"].to_list() == ["11;12", "13", None]
    assert dataset(COLUMNS_WITH_CODES).table["pubmed"].to_list() == ["11;12", "13", None]
    assert dataset(XML).table["pubmed"].to_list() == ["11", "11", "11"]


def test_says_what_it_kept_and_dropped(dataset):
    lines = dataset(CURRENT * 2).err
    assert "entries: 2 read, 1 kept, 1 repeated" in lines
    assert "hydroxyproline: kept 1 site(s) in 1 protein(s); dropped 1 on another isoform, 1 without experi" in lines
    assert "dropped 1 without one certain position, 1 where the sequence has no Y, 1 without experimental" in lines
    assert "sulfotyrosine: 1 of the dropped sites lie in kept proteins" in lines


def test_no_site_gives_empty_files_and_a_warning(dataset):
    result = dataset(HEAD.format(date="09-APR-2025") + TAIL, "--ptm", "sulfotyrosine")
    assert result.out == "protein\tposition\tresidue\tptm\tevidence\tpubmed\n"
    assert Path("proteins.fasta").read_text() == ""
    assert "warning: sulfotyrosine: kept 0" in result.err


def test_a_users_ptm_may_be_a_lipid(dataset):
    Path("own.yaml").write_text("octanoyl:\n  residue: S\n  uniprot_name: O-octanoyl serine\n")
    table = dataset(CURRENT, "--ptm-file", "own.yaml", "--ptm", "octanoyl").table
    assert table.rows() == [("Q00001", "16", "S", "octanoyl", "experimental", "14")]


@pytest.mark.parametrize("text", [CURRENT, COLUMNS_WITH_CODES, XML], ids=["flat", "columns", "xml"])
@pytest.mark.parametrize(
    "save",
    [gzip.compress, bz2.compress, lzma.compress, lambda raw: b"\xef\xbb\xbf" + raw.replace(b"\n", b" \r\n").rstrip()],
    ids=["gzip", "bzip2", "xz", "notepad"],
)
def test_compressed_and_resaved_files(dataset, text, save):
    assert dataset(save(text.encode())).out == dataset(text).out


@pytest.mark.parametrize("text", [CURRENT, XML], ids=["flat", "xml"])
def test_block_boundaries_do_not_matter(dataset, monkeypatch, text):
    joined = "".join(text.replace("Q00001", f"Q{number:05}") for number in range(12))
    expected = dataset(joined)
    assert expected.table["protein"].n_unique() == 12
    monkeypatch.setattr("ptmsite.dataset._BATCH", 5)
    for size in random.Random(1).sample(range(60, 3000), 10):
        monkeypatch.setattr(uniprot, "BLOCK", size)
        assert dataset(joined) == expected


@pytest.mark.parametrize("text", [CURRENT, XML], ids=["flat", "xml"])
def test_a_download_cut_anywhere_is_refused(refused, text):
    for cut in [*random.Random(2).sample(range(60, len(text) - 2), 15), len(text) - 2]:
        Path("download").write_text(text + text[:cut] if text is CURRENT else text[:cut])
        assert "download" in refused("dataset", "download", "--fasta-out", "proteins.fasta", "-o", "sites.tsv")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "found no UniProt entry"),
        (b">P1\nMKP\n", "format 'Text' or 'XML'"),
        (b"<!DOCTYPE html><html>Service unavailable</html>", "found no UniProt entry"),
        (gzip.compress(CURRENT.encode())[:-20], "truncated"),
        ((CURRENT + "\nError encountered when streaming data.").encode(), "after 1 whole entries"),
        (CURRENT.replace("MDYGPPGKPG ", "").encode(), "entry 1: the sequence of Q00001 is not the 20 residues"),
        ((CURRENT[:500] + "\n" + CURRENT).encode(), "entry 1: it needs one ID line"),
        (XML.replace("</name>", "").encode(), "entry 1: it is not well-formed"),
        ((CURRENT + CURRENT.replace("MDYG", "MEYG")).encode(), "entry 2: 'Q00001' came before with another sequence"),
    ],
    ids=["empty", "fasta", "web page", "gzip", "server error", "short", "spliced", "broken xml", "two releases"],
)
def test_bad_downloads(refused, content, message):
    Path("download").write_bytes(content)
    assert message in refused("dataset", "download", "--fasta-out", "proteins.fasta")


def test_agrees_with_biopython_on_real_entries(dataset, shared):
    Path("own.yaml").write_text(
        "phosphoserine:\n  residue: S\nacetyllysine:\n  residue: K\n  uniprot_name: N6-acetyllysine\n"
    )
    names = {"4-hydroxyproline", "Sulfotyrosine", "Phosphoserine", "N6-acetyllysine"}
    folder = shared / "data" / "uniprot"
    for path, layout in [*((path, "swiss") for path in folder.glob("P*")), (folder / "multi_ex.xml", "uniprot-xml")]:
        records = {record.id: record for record in SeqIO.parse(path, layout)}
        expected = {
            (record.id, str(feature.location.end))
            for record in records.values()
            for feature in record.features
            if feature.type in ("MOD_RES", "modified residue")
            and re.split(";", feature.qualifiers.get("note") or feature.qualifiers["description"])[0] in names
        }
        table = dataset(path.read_bytes(), "--ptm-file", "own.yaml", "--evidence", "any").table
        assert set(table.select("protein", "position").rows()) == expected != set()
        assert all(kept.seq == records[kept.id].seq for kept in SeqIO.parse("proteins.fasta", "fasta"))


def test_the_documented_commands_run(run):
    Path("uniprot.txt.gz").write_bytes(gzip.compress(CURRENT.encode()))
    for command in re.findall(r"^ptmsite-(.*)", (ROOT / "docs" / "dataset.md").read_text(), re.MULTILINE):
        run(*command.split())
    assert [line.split("\t")[4] for line in Path("windows.tsv").read_text().splitlines()] == ["label", "1", "0", "0"]
