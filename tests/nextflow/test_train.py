import csv
import gzip

from Bio import SeqIO
from checkout import documented

TRAINING = "examples/training"
PTMS = ["phosphoserine", "sulfotyrosine"]
METHODS = ["context", "moments", "psdp"]


def rows(text):
    return list(csv.DictReader(text.splitlines(), delimiter="\t"))


def test_several_ptms_and_methods_are_compared_and_their_models_predict(checkout, parser):
    with_sites = (checkout.path / TRAINING / "proteins.fasta").read_text()
    checkout.write("examples/proteins.fasta", with_sites)
    checkout.nextflow(documented("--train_fasta"), "--formats", "peff", parser=parser)
    comparison = rows(checkout.result("train/comparison.metrics.tsv"))
    expected = [f"{method}-{ptm}-grouped" for method in METHODS for ptm in PTMS]
    assert sorted(row["model"] for row in comparison) == expected
    assert all(int(row["tp"]) + int(row["fn"]) == 40 for row in comparison)
    assert all(float(row["auroc"]) > 0.9 for row in comparison if not row["model"].startswith("moments"))
    for method in METHODS:
        models = [f"results/train/{method}-{ptm}.npz" for ptm in PTMS]
        sites = checkout.direct("predict", "examples/proteins.fasta", "--model", *models)
        assert checkout.result(f"proteins.{method}.sites.tsv") == sites
        assert "ROC" in checkout.result(f"train/{method}-phosphoserine.report.html")
    assert "MOD:00046" in checkout.result("proteins.context.peff")


def uniprot_text(checkout):
    sites = rows((checkout.path / TRAINING / "sites.tsv").read_text())
    positions = {row["protein"]: row["position"] for row in sites if row["ptm"] == "sulfotyrosine"}
    return "".join(
        f"ID   TOY{number}_TEST   Reviewed;   {len(record)} AA.\nAC   Z{number:05};\n"
        f'FT   MOD_RES         {positions[record.id]}\nFT                   /note="Sulfotyrosine"\n'
        f'FT                   /evidence="ECO:0000269"\nSQ   SEQUENCE   {len(record)} AA;\n     {record.seq}\n//\n'
        for number, record in enumerate(SeqIO.parse(checkout.path / TRAINING / "proteins.fasta", "fasta"))
    )


def test_uniprot_download_gives_the_model_that_the_scripts_give(checkout, parser):
    checkout.write("uniprot.txt.gz", gzip.compress(uniprot_text(checkout).encode()))
    checkout.write("my clusters.tsv", "".join(f"Z{number // 2 * 2:05}\tZ{number:05}\n" for number in range(40)))
    options = "--groups 'my clusters.tsv' --identity 0.4 --seed 3 --folds 4"
    checkout.nextflow(f"{documented('--uniprot')} {options}", parser=parser)
    assert len(rows(checkout.result("train/training.known_sites.tsv"))) == 40

    fasta, ptm = "results/train/training.proteins.fasta", ["--ptm", "sulfotyrosine"]
    known = ["--sites", "results/train/training.known_sites.tsv", "--groups", "my clusters.tsv"]
    checkout.direct("windows", fasta, *ptm, *known, "-o", "windows.tsv")
    checkout.direct("dedupe", "windows.tsv", "--identity", 0.4, "-o", "kept.tsv")
    checkout.direct("train", "kept.tsv", *ptm, "--fasta", fasta, "--seed", 3, "-o", "model.npz")
    held_out = checkout.direct("validate", "kept.tsv", *ptm, "--fasta", fasta, "--seed", 3, "--folds", 4)
    assert checkout.result("train/context-sulfotyrosine.validation.tsv") == held_out

    options = "--all_sites --chunk_residues 2000 --formats gff3 --report false"
    checkout.nextflow(f"nextflow run . --input {fasta} --model 'results/train/*.npz' {options}", parser=parser)
    expected = checkout.direct("predict", fasta, "--model", "model.npz", "--all-sites")
    assert checkout.result("training.proteins.sites.tsv") == expected
