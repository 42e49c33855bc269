import pytest
from helpers import random_proteins, write, write_fasta, write_rows

PROTEINS = {"sp|P1|ONE_HUMAN": "MPKPA", "NA": "PGGK", "001": "AAP"}
WINDOWS = ("windows", "proteins.fasta", "--ptm", "hydroxyproline")


@pytest.fixture(autouse=True)
def proteins(run):
    write_fasta("proteins.fasta", PROTEINS)


@pytest.mark.parametrize("flank", [1, 6, 20, 35])
def test_every_candidate_gets_its_padded_window(run, flank):
    proteins = random_proteins(flank, 30, (1, 90))
    write_fasta("proteins.fasta", proteins)
    assert run(*WINDOWS, "--flank", flank).table.rows() == [
        (name, str(i + 1), "hydroxyproline", ("-" * flank + sequence + "-" * flank)[i : i + 2 * flank + 1])
        for name, sequence in proteins.items()
        for i, letter in enumerate(sequence)
        if letter == "P"
    ]


@pytest.mark.parametrize("flank", [2, 30])
def test_labels_groups_and_background(run, flank):
    write("sites.csv", "Protein;Position;PTM\nP1;4;4-Hydroxyproline\nP1;3;hydroxylysine\nNA;1;Hydroxy-proline.\n")
    write("clusters.tsv", "My clusters\n\nP1\tP1\nP1\tNA\n")
    write_fasta("background.fasta", {"P1": "MPKPAA", "renamed": "PGGK", "b": "KP"})
    options = ["--sites", "sites.csv", "--groups", "clusters.tsv", "--background", "background.fasta"]
    assert run(*WINDOWS, *options, "--flank", flank).table.drop("ptm", "window").rows() == [
        ("sp|P1|ONE_HUMAN", "2", "0", "P1", "0"),
        ("sp|P1|ONE_HUMAN", "4", "1", "P1", "0"),
        ("NA", "1", "1", "P1", "0"),
        ("b", "2", "0", "b", "1"),
    ]


def test_a_table_may_give_families_and_folds(run):
    write_rows("groups.tsv", "protein family fold", [("001", "f", 3)])
    assert run(*WINDOWS, "--groups", "groups.tsv").table.select("group", "fold").rows()[2:] == [
        ("NA", None),
        ("f", "3"),
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (("P1", 3, "P"), "line 3: position 3 of 'P1' is K, not the P"),
        (("P1", 6, "P"), "line 3: position 6 of 'P1' is outside its 5 residues"),
        (("001", 0, "P"), "line 3: position 0 of '001' is outside"),
        (("P1", 2, "K"), "line 3: residue 'K' is not the P"),
        (("1", 3, "P"), "line 3: protein '1' is not in the FASTA"),
    ],
)
def test_a_wrong_site_is_refused_with_its_line(refused, row, message):
    write_rows("sites.tsv", "protein position residue", [("NA", 1, "P"), row])
    assert "sites.tsv, " + message in refused(*WINDOWS, "--sites", "sites.tsv", "-o", "windows.tsv")


def test_an_accession_must_match_one_protein(refused):
    write_fasta("proteins.fasta", PROTEINS | {"tr|P1|OTHER": "APA"})
    write_rows("sites.tsv", "protein position", [("P1", 2)])
    assert "matches both" in refused(*WINDOWS, "--sites", "sites.tsv")


def test_groups_that_cannot_be_right_are_refused(refused):
    assert "names none of the proteins" in refused(*WINDOWS, "--groups", write("other.tsv", "x\ty\n"))
    assert "line 2: protein 'NA' is in two" in refused(*WINDOWS, "--groups", write("swapped.tsv", "NA\tNA\n001\tNA\n"))


@pytest.mark.parametrize(
    ("window", "message"),
    [
        ("AAAAAAKAAAAAA", "has no P in the middle"),
        ("AAAAAAPAAAAA", "has no middle residue"),
        ("AAAAAPAAAAA", "is not 13 letters long"),
        ("AAAAAAP[16]AA", "is not a peptide"),
        ("#NAME?", "import that column as text"),
    ],
)
def test_a_bad_window_is_refused_with_its_line(refused, window, message):
    write_rows("windows.tsv", "window", [["AAAAAAPAAAAAA"], [window]])
    error = refused("classify", "windows.tsv", "--ptm", "hydroxyproline", "--method", "psdp")
    assert "line 3" in error and message in error


def test_a_method_refuses_too_short_a_flank(run, refused):
    run(*WINDOWS, "--flank", 6, "-o", "windows.tsv")
    assert "--flank 20" in refused("moments", "windows.tsv")


def test_windows_must_match_their_fasta(run, refused):
    run(*WINDOWS, "-o", "windows.tsv")
    for other, message in [(PROTEINS | {"NA": "PGAK"}, "line 4: window"), ({"P1": "MPKPA"}, "line 4: protein 'NA'")]:
        assert message in refused("context", "windows.tsv", "--fasta", write_fasta("other.fasta", other))
    assert "--fasta" in refused("classify", "windows.tsv", "--ptm", "hydroxyproline")
