"""Time every script and the Python API. Run it on an idle machine."""

import argparse
import shutil
import sys
import tempfile
import time
from pathlib import Path

import inputs
from threadpoolctl import threadpool_limits
from timing import Cost, hardware, measure

from ptmsite.fasta import read_fasta
from ptmsite.methods import moments
from ptmsite.sites import Sites

BIN = Path(sys.executable).parent
YARDSTICK = """
import gzip, os, sys
os.environ["OPENBLAS_NUM_THREADS"] = "1"
import numpy
from Bio.SeqIO.FastaIO import SimpleFastaParser
for record in SimpleFastaParser(gzip.open(sys.argv[1], "rt")): pass
"""
API = "import sys, ptmsite; ptmsite.predict(sys.argv[1])"

# In order: a step may read what an earlier one wrote.
APPLY = {
    "predict": "predict FASTA --summary summary.json -o sites.tsv",
    "predict --all-sites": "predict FASTA --all-sites -o out",
    "predict --threads 2": "predict FASTA --threads 2 -o out",
    "predict --method psdp": "predict FASTA --method psdp -o out",
    "predict --method moments": "predict FASTA --method moments -o out",
    "windows": "windows FASTA --ptm sulfotyrosine -o windows.tsv",
    "psdp": "psdp windows.tsv --ptm sulfotyrosine -o out",
    "moments": "moments windows.tsv -o out",
    "context": "context windows.tsv --fasta FASTA -o features.tsv",
    "classify": "classify features.tsv --ptm sulfotyrosine -o classified.tsv",
    "gather": "gather classified.tsv -o out",
    "export --format gff3": "export sites.tsv --fasta FASTA --format gff3 -o out",
    "export --format peff": "export sites.tsv --fasta FASTA --format peff -o out",
    "export --format uniprot-xml": "export sites.tsv --fasta FASTA --format uniprot-xml -o entries.xml",
    "dataset (of that XML)": "dataset entries.xml --evidence any --fasta-out out.fasta -o out",
    "report": "report sites.tsv --fasta FASTA --summary summary.json -o out",
}
TRAINING = "TABLE --ptm hydroxyproline --fasta FASTA"
TRAIN = {
    "dedupe": "dedupe TABLE -o out",
    "dedupe --identity 0.4": "dedupe TABLE --identity 0.4 -o out",
    "train": f"train {TRAINING} -o out",
    "train --method psdp": f"train {TRAINING} --method psdp -o out",
    "train --method moments": f"train {TRAINING} --method moments -o out",
    "validate (grouped)": f"validate {TRAINING} -o out",
    "validate --method psdp --scheme jackknife": f"validate {TRAINING} --method psdp --scheme jackknife -o scored.tsv",
    "metrics": "metrics scored.tsv -o out",
}

Column = dict[str, Cost]


def run_steps(steps: dict[str, str], folder: Path, **files: Path) -> Column:
    costs = {}
    for name, command in steps.items():
        script, *words = command.split()
        costs[name] = measure([BIN / f"ptmsite-{script}", *(files.get(word, word) for word in words)], folder)
    return costs


def apply_steps(fasta: Path, folder: Path) -> Column:
    costs = run_steps(APPLY, folder, FASTA=fasta)
    costs["split"] = measure([BIN / "ptmsite-split", fasta, "--outdir", "chunks"], folder, runs=1)
    shutil.rmtree(folder / "chunks")
    return costs | {"ptmsite.predict() in a new Python": measure([sys.executable, "-c", API, fasta], folder)}


def moment_rate(fasta: Path) -> float:
    """Windows a second, in the library."""
    batches = [Sites.in_proteins(proteins, proteins.find("Y")) for proteins in read_fasta(fasta)]
    start = time.perf_counter()
    with threadpool_limits(1):
        for sites in batches:
            moments.features(sites)
    return sum(map(len, batches)) / (time.perf_counter() - start)


def print_table(title: str, columns: dict[str, Column]) -> None:
    print(f"\n### {title}: wall s / CPU s / peak MB\n\n| Step |", " | ".join(columns), "|")
    print("|---" * (len(columns) + 1) + "|")
    for step in next(iter(columns.values())):
        print(f"| `{step}` |", " | ".join(str(column[step]) for column in columns.values()), "|", flush=True)


def print_targets(data: Path, folder: Path, applied: dict[str, Column], large: Column) -> None:
    human, ten = applied["Human"], applied["Ten humans"]
    yardstick = measure([sys.executable, "-c", YARDSTICK, inputs.human(data)], folder, runs=15).wall
    tyrosines = sum(sequence.count("Y") for _, sequence in inputs.records(inputs.human(data)))
    scripts = sorted(BIN.glob("ptmsite-*"))
    slowest_help = max(measure([script, flag], folder).wall for script in scripts for flag in ("--help", "--version"))
    rows = [
        ("Yardstick: import NumPy, read Human with Biopython", "", f"{yardstick:.2f} s"),
        *(
            (f"`{step}`, Human", f"{times} yardsticks", f"{human[step].wall / yardstick:.1f}")
            for step, times in [("predict", 4), ("predict --all-sites", 8), ("predict --method psdp", 4)]
        ),
        ("`predict`, one protein", "0.5 s", f"{applied['One protein']['predict'].wall:.2f} s"),
        ("Gain of `--threads 2`, Ten humans", "1.6", f"{ten['predict'].wall / ten['predict --threads 2'].wall:.2f}"),
        ("Worst time for ten times the input", "11 times", f"{max(ten[s].wall / human[s].wall for s in ten):.1f}"),
        ("Slowest `--help` or `--version`", "0.15 s", f"{slowest_help:.2f} s"),
        ("Moment features, in the library", "100,000 a second", f"{moment_rate(inputs.human(data)):,.0f}"),
        ("Moment features, by `moments`", "30,000 a second", f"{tyrosines / human['moments'].wall:,.0f}"),
        ("`dedupe`, 100,000 windows", "20 s", f"{large['dedupe'].wall:.1f} s"),
        ("psdp jackknife, 100,000 windows", "3 s", f"{large['validate --method psdp --scheme jackknife'].wall:.1f} s"),
    ]
    print("\n### Targets\n\n| Measure | Target | Found |\n|---|---|---|")
    for row in rows:
        print("|", " | ".join(row), "|")


def main(data: Path, folder: Path) -> None:
    print(f"\nHardware: {hardware()}")
    fastas = {
        "One protein": inputs.one_protein(folder),
        "Titin": inputs.longest_protein(data, folder),
        "Yeast": data / "background" / "yeast.fasta.gz",
        "Human": inputs.human(data),
        "Ten humans": inputs.many_proteins(data, folder, 10 * len(inputs.records(inputs.human(data)))),
        "500,000 peptides": inputs.peptides(data, folder),
    }
    applied = {name: apply_steps(fasta, folder) for name, fasta in fastas.items()}
    print_table("Prediction", applied)
    trained = {}
    for size in (1000, 100_000):
        fasta, table = inputs.training_set(data, folder, size)
        trained[f"{size:,} windows"] = run_steps(TRAIN, folder, FASTA=fasta, TABLE=table)
    print_table("Training", trained)
    print_targets(data, folder, applied, trained["100,000 windows"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    with tempfile.TemporaryDirectory() as scratch:
        main(parser.parse_args().data.resolve(), Path(scratch))
