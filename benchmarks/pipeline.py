"""Time the Nextflow workflows on small and large inputs. Usage: pipeline.py DATA"""

import filecmp
import os
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import inputs
import polars as pl
from timing import Cost, hardware, measure

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "dev"))
from nextflow_engine import ROOT, TRACE, launcher, read_trace, settings

NOTHING = "process NOTHING {\n    script:\n    'true'\n}\n\nworkflow {\n    NOTHING()\n}\n"
TABLES_ONLY = ["--formats", "none", "--report", "false"]
PROTEINS = 500_000


def pipeline(folder: Path, *options: object, script: Path = ROOT, budget: float = 20) -> Cost:
    """The cost of a run on two cores. Its results are in `folder`/results."""
    command = [launcher(), "run", script, "-c", folder / "bench.config", *options]
    return measure(command, folder, runs=3, budget=budget)


def peaks(folder: Path) -> dict[str, float]:
    """Each step's peak memory in MB in the last run. Nextflow looks once a second, so short tasks have none."""
    found: dict[str, float] = defaultdict(float)
    for task in read_trace(folder):
        if int(task["realtime"]) > 1500:
            step = task["name"].split("PTMSITE_")[1].split()[0].lower()
            found[step] = max(found[step], int(task["peak_rss"]) / 2**20)
    return found


def known_sites(table: Path) -> Path:
    """A site table for a labelled window table. Only proteins with a site are used, so the others get a false one."""
    windows = pl.read_csv(table, separator="\t", infer_schema=False)
    modified = pl.col("label") == "1"
    sites = windows.filter(modified | (pl.col("protein").is_first_distinct() & ~modified.any().over("protein")))
    sites.select("protein", "position").write_csv(path := table.with_suffix(".sites.tsv"), separator="\t")
    return path


def overhead(folder: Path, fasta: Path) -> None:
    (nothing := folder / "nothing.nf").write_text(NOTHING)
    empty, loaded = pipeline(folder, script=nothing), pipeline(folder, "--help")
    predict = [Path(sys.executable).with_name("ptmsite-predict"), fasta, "--threads", 2, "-o", "direct.tsv"]
    direct = measure(predict, folder, runs=3, budget=60)
    (threads := folder / "threads.config").write_text("process { withName: PTMSITE_PREDICT { cpus = 2 } }\n")
    unsplit = pipeline(folder, "--input", fasta, *TABLES_ONLY, "--chunk_residues", 10**9, "-c", threads, budget=60)
    piped = pipeline(folder, "--input", fasta, *TABLES_ONLY, budget=60)
    if not filecmp.cmp(folder / "direct.tsv", folder / "results" / f"{fasta.stem}.sites.tsv", shallow=False):
        sys.exit("the pipeline's sites differ from those of ptmsite-predict")
    print(f"| {PROTEINS:,} proteins to a table of sites | Wall s | CPU s |\n|---|---|---|")
    rows = {
        "`ptmsite-predict --threads 2`": direct,
        "The pipeline": piped,
        "The pipeline, as one job on two threads": unsplit,
        "Nextflow's start-up, with this pipeline's scripts (`--help`)": loaded,
        "Nextflow's start-up, with one empty task": empty,
    }
    for name, cost in rows.items():
        print(f"| {name} | {cost.wall:.1f} | {cost.cpu:.1f} |")
    ratios = [f"{(piped.wall - start.wall) / direct.wall:.2f}" for start in (loaded, empty)]
    print(f"\nLess either start-up, the pipeline takes {' or '.join(ratios)} times as long as the script.\n")


def main(data: Path, folder: Path) -> None:
    os.environ.update(settings(folder))
    (folder / "bench.config").write_text("executor.cpus = 2\ntrace.raw = true\ncleanup = true\n")
    print(f"## Nextflow\n\n{hardware()}.\n")
    many = inputs.many_proteins(data, folder, PROTEINS)
    overhead(folder, many)

    runs: dict[str, list[object]] = {
        "Predict, one protein": ["--input", inputs.one_protein(folder)],
        "Predict, a proteome": ["--input", inputs.human(data)],
        "Predict, ten proteomes": ["--input", inputs.many_proteins(data, folder, 146_220)],
        f"Predict, {PROTEINS:,} proteins": ["--input", many],
    }
    for windows in (1_000, 100_000):
        fasta, table = inputs.training_set(data, folder, windows)
        known = ["--train_fasta", fasta, "--sites", known_sites(table), "--ptm", "hydroxyproline"]
        runs[f"Train, {windows:,} windows"] = [*known, "--method", "context,psdp,moments"]
    print("Prediction includes three exports and the report; training is with all three methods.\n")
    print("| Workflow | Wall s | CPU s | Peak MB of each step that ran over 1.5 s |\n|---|---|---|---|")
    for name, options in runs.items():
        cost = pipeline(folder, *options, *TRACE)
        memory = ", ".join(f"{step} {megabytes:.0f}" for step, megabytes in peaks(folder).items())
        print(f"| {name} | {cost.wall:.1f} | {cost.cpu:.1f} | {memory} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch))
