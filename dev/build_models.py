"""Retrain the shipped models from DATA/sites (and, for context, DATA/background)."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from ptmsite.model import SHIPPED, SHIPPED_PTMS

BIN = Path(__file__).resolve().parent.parent / "bin"


def step(name: str, *arguments: object) -> None:
    subprocess.run([sys.executable, BIN / f"ptmsite-{name}", *map(str, arguments)], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    sites = parser.parse_args().data / "sites"
    with tempfile.TemporaryDirectory() as scratch:
        windows = Path(scratch, "windows.tsv")
        for ptm in SHIPPED_PTMS:
            labels = ["--sites", sites / "sites.tsv", "--groups", sites / "proteins.tsv"]
            step("windows", sites / "proteins.fasta", "--ptm", ptm, *labels, "-o", windows)
            for method in ("psdp", "moments"):
                step("train", windows, "--ptm", ptm, "--method", method, "-o", SHIPPED / f"{method}-{ptm}.npz")


if __name__ == "__main__":
    main()
