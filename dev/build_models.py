"""Retrain the shipped models from DATA/sites and, for context, the human proteins of DATA/background."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from ptmsite import methods
from ptmsite.model import SHIPPED, SHIPPED_PTMS

BIN = Path(__file__).resolve().parent.parent / "bin"


def step(name: str, *arguments: object) -> None:
    subprocess.run([sys.executable, BIN / f"ptmsite-{name}", *map(str, arguments)], check=True)


def build(data: Path, ptm: str, method: str, windows: Path) -> None:
    proteins, human = data / "sites/proteins.fasta", data / "background/human.fasta.gz"
    labels = ["--sites", data / "sites/sites.tsv", "--groups", data / "sites/proteins.tsv"]
    if method == "context":  # the papers' methods learn as published, without background
        labels += ["--background", human, "--groups", data / "background/human.tsv.gz"]
    step("windows", proteins, "--ptm", ptm, *labels, "-o", windows)
    model = SHIPPED / f"{method}-{ptm}.npz"
    step("train", windows, "--ptm", ptm, "--method", method, "--fasta", proteins, human, "-o", model)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--method", action="append", choices=methods.NAMES, help="default: all")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for method in args.method or methods.NAMES:
            for ptm in SHIPPED_PTMS:
                build(args.data, ptm, method, Path(scratch, "windows.tsv"))


if __name__ == "__main__":
    main()
