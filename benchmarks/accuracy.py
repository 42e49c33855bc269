"""The accuracy of the method context: out of fold on the given folds, and of the shipped models."""

import argparse
import re
import runpy
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
from inputs import human, records

import ptmsite
from ptmsite.context import location
from ptmsite.model import SHIPPED_PTMS, Model

# Proteome AP, family recall, and background calls in 10,000
TARGETS = {"hydroxyproline": (0.84, 0.50, 10), "hydroxylysine": (0.82, 0.60, 2), "sulfotyrosine": (0.25, 0.55, 30)}
COLLAGEN, HELIX = "P02452", (179, 1192)
RECEPTORS = {"CCR5": ("P51681", [3, 10, 14, 15]), "PSGL-1": ("Q14242", [46, 48, 51])}
RESAMPLES = 200
PIECES, PIECE_LENGTHS = 100_000, (10, 30, 60)

Predict = Callable[[dict[str, str], str], pd.DataFrame]  # from proteins and a PTM to all their candidates


class Data:
    """The labelled and the background proteins."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.fastas = [folder / "sites/proteins.fasta", human(folder)]
        self.groups = [folder / "sites/proteins.tsv", folder / "background/human.tsv.gz"]
        self.labelled, self.background = (dict(records(path)) for path in self.fastas)
        self.proteins = pd.concat(pd.read_csv(path, sep="\t", dtype={"family": str}) for path in self.groups)
        self.proteins = self.proteins.set_index("protein")
        self.sites, self.uncertain = (pd.read_csv(folder / f"sites/{x}.tsv", sep="\t") for x in ("sites", "uncertain"))
        self.scorer = runpy.run_path(str(folder.parent / "tools/score_sites.py"))

    def windows(self, ptm: str) -> pd.DataFrame:
        sites = self.folder / "sites/sites.tsv"
        return ptmsite.windows(self.fastas[0], ptm, sites=sites, background=self.fastas[1], groups=self.groups)


def table(title: str, header: list[str], rows: list[list[object]]) -> None:
    print(f"\n### {title}\n\n|", " | ".join(header), "|\n|" + "---|" * len(header))
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)


def intervals(data: Data, predictions: pd.DataFrame) -> np.ndarray:
    """Rows of 95% limits for proteome AP, non-collagen AP, family recall and calls, from resampling families."""
    rows = predictions[~data.scorer["among"](predictions, data.uncertain)].sort_values("score", ascending=False)
    family = pd.factorize(rows.protein.map(data.proteins.family))[0]
    label, call, background = (rows[name].to_numpy() == 1 for name in ("label", "call", "background"))
    other = (rows.protein.map(data.proteins.collagen_like) != 1).to_numpy()
    last_of_tie = np.searchsorted(-rows.score.to_numpy(), -rows.score[label].to_numpy(), side="right") - 1
    sites, found, candidates, false = (
        np.bincount(family, x) for x in (label, label & call, background, background & call)
    )

    def precision(weight: np.ndarray) -> float:
        hits, seen = np.cumsum(weight * label)[last_of_tie], np.cumsum(weight)[last_of_tie]
        return np.average(hits / seen.clip(1), weights=weight[label])

    random, figures = np.random.default_rng(0), []
    for _ in range(RESAMPLES):
        drawn = [random.choice(np.flatnonzero(side), side.sum()) for side in (sites > 0, sites == 0)]
        times = np.bincount(np.concatenate(drawn), minlength=len(sites))
        recall, calls = (found[drawn[0]] / sites[drawn[0]]).mean(), 1e4 * (times @ false) / (times @ candidates)
        figures.append([precision(times[family]), precision(times[family] * other), recall, calls])
    return np.percentile(figures, [2.5, 97.5], axis=0).T


def figures(data: Data, predictions: pd.DataFrame) -> list[str]:
    scored = data.scorer["score"](predictions, data.folder / "sites").iloc[0]
    values = scored[["proteome_ap", "non_collagen_ap", "family_recall", "background_calls_per_10k"]]
    cells = zip(values, intervals(data, predictions), (3, 3, 3, 1), strict=True)
    ranged = [f"{value:.{n}f} ({low:.{min(n, 2)}f}-{high:.{min(n, 2)}f})" for value, (low, high), n in cells]
    return [*ranged, f"{scored.recall:.2f}", f"{scored.in_protein_auroc:.2f}"]


def cross_validate(data: Data, ptm: str) -> tuple[list[list[object]], dict[int, Model]]:
    """Rows of figures, and the model of each fold."""
    ap, recall, rate = TARGETS[ptm]
    windows = data.windows(ptm)
    features = ptmsite.features(windows, sequences=data.fastas)
    context = ptmsite.validate(features, ptm)
    rows: list[list[object]] = [[ptm, "`context`", *figures(data, context)]]
    if ptm == "hydroxylysine":  # its default is far stricter than its goal
        loose = context.assign(call=(context.fpr <= rate / 1e4).astype(int))
        rows.append(["", f"`context --max-fpr {rate / 1e4}`", *figures(data, loose)])
    folds = sorted(windows.fold.unique())
    psdp = pd.concat(  # as shipped, it learns without background
        ptmsite.classify(
            windows[windows.fold == n], ptmsite.train(windows.query(f"fold != {n} and background == 0"), ptm, "psdp")
        )
        for n in folds
    )
    rows.append(["", "`psdp`", *figures(data, psdp.reset_index(drop=True))])
    rows.append(["", "goal", ap, 0.25 if ptm == "hydroxyproline" else "", f"{recall:.2f}", rate, "", ""])
    return rows, {int(n): ptmsite.train(features[features.fold != n], ptm) for n in folds}


def shipped(proteins: dict[str, str], ptm: str) -> pd.DataFrame:
    return ptmsite.predict(proteins, ptm, all_sites=True)


def out_of_fold(data: Data, models: dict[str, dict[int, Model]]) -> Predict:
    """Scores a protein, or a part named PROTEIN:ANYTHING, with the model that never saw its family."""
    fold_of = data.proteins.fold.to_dict()

    def predict(proteins: dict[str, str], ptm: str) -> pd.DataFrame:
        parts: dict[int, dict[str, str]] = {}
        for name, sequence in proteins.items():
            parts.setdefault(fold_of[name.split(":")[0]], {})[name] = sequence
        return pd.concat(ptmsite.predict(part, model=models[ptm][n], all_sites=True) for n, part in parts.items())

    return predict


def landmarks(data: Data, predict: Predict) -> dict[str, str]:
    sites = predict({COLLAGEN: data.labelled[COLLAGEN]}, "hydroxyproline")
    helix = sites[sites.position.between(*HELIX)]
    called = helix.call.groupby((helix.position - HELIX[0]) % 3).mean()
    found = {
        f"Collagen alpha-1(I): {name}-position prolines called": f"{called[n]:.0%}" for name, n in (("Y", 2), ("X", 1))
    }
    for name, (protein, positions) in RECEPTORS.items():
        sites = predict({protein: data.labelled[protein]}, "sulfotyrosine")
        hits = sites.position[sites.position.isin(positions) & (sites.call == 1)]
        found[f"{name}: which of Y{', Y'.join(map(str, positions))} are called"] = (
            ", ".join(f"Y{n}" for n in hits) or "none"
        )
    return found


def toxins(data: Data, predict: Predict) -> dict[str, str]:
    """Short precursors that end in a cysteine framework, whole and from their last basic residue before it."""
    known = data.sites.query("ptm == 'hydroxyproline'").groupby("protein").position.agg(list)
    forms, pairs = {}, []
    for protein, positions in known.items():
        sequence = data.labelled[protein]
        match = re.fullmatch(r"(M.{24}[^C]*[KR])([^C]*(?:C[^C]*){4,})", sequence)
        if match and len(sequence) <= 120 and len(match[2]) <= 45 and min(positions) > len(match[1]):
            forms |= {protein: sequence, f"{protein}:mature": match[2]}
            pairs += [((protein, n), (f"{protein}:mature", n - len(match[1]))) for n in positions]
    sites = predict(forms, "hydroxyproline").set_index(["protein", "position"])
    return {
        f"{len(pairs)} hydroxyprolines of {len(forms) // 2} toxins, in the {form}: called; median score": (
            f"{sites.call[list(keys)].mean():.0%}; {sites.score[list(keys)].median():.2f}"
        )
        for form, keys in zip(("precursor", "mature peptide"), zip(*pairs, strict=True), strict=True)
    }


def pieces(data: Data, length: int) -> dict[str, str]:
    """Random pieces of background proteins, every stretch as likely as any other."""
    random, names = np.random.default_rng(length), list(data.background)
    room = np.array([max(len(data.background[name]) - length + 1, 0) for name in names])
    chosen = random.choice(len(names), PIECES, p=room / room.sum())
    places = zip(chosen, random.integers(room[chosen]), strict=True)
    return {f"{names[i]}:{start}": data.background[names[i]][start : start + length] for i, start in places}


def rates(predict: Predict, proteins: dict[str, str]) -> list[str]:
    return [f"{1e4 * predict(proteins, ptm).call.mean():.1f}" for ptm in SHIPPED_PTMS]


def location_rows(data: Data) -> list[list[object]]:
    """The location model against the GO locations of the human proteins, which it never saw."""
    builder = runpy.run_path(str(Path(__file__).resolve().parent.parent / "dev/build_location.py"))
    sequences, labels = builder["read_labelled"](data.folder / "background", "human")
    chances, rows = location.predict(location.shipped(), builder["survey"](sequences)), []
    for name in location.OUTPUTS:
        positive, negative = labels[name]
        label, chance = (pd.Series(values[positive | negative]) for values in (positive, chances[name]))
        values = data.scorer["auroc"](label, chance), (chance[label] >= 50).mean(), (chance[~label] < 50).mean()
        rows.append([f"`{name}`", f"{positive.sum():,} + {negative.sum():,}", *(f"{x:.2f}" for x in values)])
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = Data(parser.parse_args().data.resolve())
    results = {ptm: cross_validate(data, ptm) for ptm in SHIPPED_PTMS}
    header = [
        "Proteome AP",
        "AP outside collagen",
        "Family recall",
        "Background calls in 10,000",
        "Recall",
        "AUROC in proteins",
    ]
    table("Out of fold", ["PTM", "Method", *header], [row for rows, _ in results.values() for row in rows])

    unseen = out_of_fold(data, {ptm: models for ptm, (_, models) in results.items()})
    seen, held = (landmarks(data, predict) | toxins(data, predict) for predict in (shipped, unseen))
    table("Known proteins", ["Check", "Shipped", "Out of fold"], [[name, seen[name], held[name]] for name in seen])

    rows: list[list[object]] = []
    for name, file in {"*E. coli* K-12": "ecoli_k12", "Yeast": "yeast"}.items():
        rows.append([name, "shipped", *rates(shipped, dict(records(data.folder / f"background/{file}.fasta.gz")))])
    rows.append(["*Goal for a proteome*", "", *(rate for *_, rate in TARGETS.values())])
    for length in PIECE_LENGTHS:
        cut = pieces(data, length)
        rows.append([f"Human pieces of {length} residues", "shipped", *rates(shipped, cut)])
        rows.append(["", "out of fold", *rates(unseen, cut)])
    rows.append(["*Goal for pieces of 30*", "", *(5 * rate for *_, rate in TARGETS.values())])
    table("Calls in 10,000 candidates that are presumed unmodified", ["Input", "Model", *SHIPPED_PTMS], rows)
    table("Location", ["Output", "Human proteins", "AUROC", "Sn at 50", "Sp at 50"], location_rows(data))


if __name__ == "__main__":
    main()
