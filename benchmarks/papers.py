"""The two papers' tables beside ours."""

import argparse
import time
from pathlib import Path

import pandas as pd
from inputs import records

import ptmsite

# Sn, Sp and Acc in per cent, and MCC
IHYD = {
    ("hydroxyproline", 0.8): (80.66, 80.54, 80.57, 0.51),
    ("hydroxylysine", 0.8): (87.85, 83.01, 83.56, 0.50),
    ("hydroxyproline", 0.4): (70.68, 89.03, 78.42, 0.52),
    ("hydroxylysine", 0.4): (79.04, 86.37, 83.12, 0.51),
}
IHYD_PROTEINS = {"hydroxyproline": (71.2, 79.3, 75.3, None), "hydroxylysine": (72.7, 80.6, 76.8, None)}
ISULFOTYR = {
    "self": (99.75, 99.10, 99.23, 0.99),
    "jackknife": (96.96, 97.39, 97.07, 0.92),
    "kfold": (94.16, 94.55, 94.26, 0.86),
    "grouped": (None, None, None, None),
    "independent": (82.50, 88.75, 85.63, 0.71),
}
TESTS = {"self": "self-consistency", "kfold": "10-fold", "grouped": "10-fold, grouped by protein"}


def heading(title: str) -> None:
    print(f"\n### {title}\n\n| Test | Our windows | Sn | Sp | Acc | MCC |\n|---|---|---|---|---|---|")


def row(test: str, predictions: pd.DataFrame, paper: tuple[float | None, ...]) -> None:
    ours = ptmsite.evaluate(predictions).iloc[0]
    figures = [f"{100 * ours.sn:.2f}", f"{100 * ours.sp:.2f}", f"{100 * ours.acc:.2f}", f"{ours.mcc:.3f}"]
    cells = [our if their is None else f"{our} ({their:.2f})" for our, their in zip(figures, paper, strict=True)]
    print(f"| {test} | {ours.tp + ours.fn}+{ours.tn + ours.fp} |", " | ".join(cells), "|", flush=True)


def ihyd(data: Path) -> None:
    heading("iHyd-PseAAC: ours (the paper's)")
    for (ptm, identity), paper in IHYD.items():
        windows = ptmsite.dedupe(data / "papers" / f"{ptm}_windows.tsv", identity)
        row(f"{ptm}, jackknife, {identity:.0%} filter", ptmsite.validate(windows, ptm, "psdp", "jackknife"), paper)
    sites = data / "sites"
    long_enough = [name for name, sequence in records(sites / "proteins.fasta") if len(sequence) >= 50]
    for ptm, paper in IHYD_PROTEINS.items():
        windows = ptmsite.windows(
            sites / "proteins.fasta", ptm, sites=sites / "sites.tsv", groups=sites / "proteins.tsv"
        )
        predictions = ptmsite.validate(windows, ptm, "psdp", "grouped")
        row(f"{ptm}, whole proteins", predictions[predictions.protein.isin(long_enough)], paper)


def isulfotyr(data: Path) -> None:
    heading("iSulfoTyr-PseAAC: ours (the paper's)")
    windows = pd.read_csv(data / "papers" / "isulfotyr_windows.tsv", sep="\t")
    training, independent = windows[windows.split == "train"], windows[windows.split != "train"]
    seconds = {}
    for test, paper in ISULFOTYR.items():
        start = time.perf_counter()
        if test == "independent":
            predictions = ptmsite.classify(independent, ptmsite.train(training, "sulfotyrosine", "moments"))
        else:
            predictions = ptmsite.validate(training, "sulfotyrosine", "moments", test, folds=10)
        seconds[test] = time.perf_counter() - start
        row(TESTS.get(test, test), predictions, paper)
    print(f"\nThe {len(training)}-window network jackknife took {seconds['jackknife']:.0f} s on one core.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    ihyd(data)
    isulfotyr(data)
