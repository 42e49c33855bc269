"""Time the main tool in a real Galaxy, from pressing Run to a finished table and report."""

import argparse
import sys
import tempfile
import time
from pathlib import Path

import inputs

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "dev"))


def main(data: Path, folder: Path) -> None:
    import galaxy_engine

    fastas = {
        "One protein": inputs.one_protein(folder),
        "Human": inputs.human(data),
        "Ten humans": inputs.many_proteins(data, folder, 146_220),
    }
    with galaxy_engine.running(ROOT / "galaxy_tools", Path(sys.prefix), folder / "galaxy", 0) as galaxy:
        api = galaxy.api
        history = api.histories.create_history("benchmark")["id"]
        print("\n### Galaxy\n\n| Input | Wall s |\n|---|---|")
        for name, fasta in fastas.items():
            datatype = "fasta.gz" if fasta.suffix == ".gz" else "fasta"
            dataset = api.tools.upload_file(fasta, history, file_type=datatype)["outputs"][0]["id"]
            api.datasets.wait_for_dataset(dataset, interval=0.5)
            start = time.perf_counter()
            [job] = api.tools.run_tool(history, "ptmsite_predict", {"source|fasta": {"src": "hda", "id": dataset}})[
                "jobs"
            ]
            api.jobs.wait_for_job(job["id"], interval=0.2)
            print(f"| {name} | {time.perf_counter() - start:.0f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    with tempfile.TemporaryDirectory() as scratch:
        main(parser.parse_args().data.resolve(), Path(scratch))
