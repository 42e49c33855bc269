"""The tests inside the tools' XML, each set beside the command line that should give the same files."""

import pytest

SITES = "out/sites --fasta proteins.fasta"

COMMANDS = {
    "classify-0": [
        "classify windows.tsv --ptm hydroxyproline --fasta training.fasta --max-fpr 0.01 --assume-secreted --calls-only"
        " --summary out/summary -o out/predictions"
    ],
    "context-0": ["context windows.tsv --fasta training.fasta --assume-secreted -o out/features"],
    "dataset-0": ["dataset uniprot.txt --evidence any --fasta-out out/proteins -o out/sites"],
    "dedupe-0": ["dedupe similar_windows.tsv --identity 0.7 --flank 3 -o out/windows"],
    "export-0": [
        "export more_predictions.tsv --fasta training.fasta --format peff --ptm-file phosphoserine.yaml -o out/exported"
    ],
    "gather-0": ["gather predictions.tsv more_predictions.tsv -o out/sites"],
    "metrics-0": ["metrics predictions.tsv -o out/metrics_json"],
    "moments-0": ["moments windows.tsv -o out/features"],
    "predict-0": [
        "predict proteins.fasta --max-fpr 0.01 --assume-secreted --explain --summary out/summary -o out/sites",
        f"report {SITES} --summary out/summary -o out/report",
        f"export {SITES} --format gff3 -o out/gff3",
        f"export {SITES} --format peff -o out/peff",
        f"export {SITES} --format uniprot-xml -o out/uniprot_xml",
    ],
    "predict-1": [
        "predict proteins.fasta --method moments --ptm sulfotyrosine --all-sites --summary summary.json -o out/sites",
        f"report {SITES} --summary summary.json -o out/report",
    ],
    "psdp-0": ["psdp windows.tsv --ptm hydroxyproline --save-matrix out/matrix -o out/features"],
    "report-0": [
        """report predictions.tsv --fasta training.fasta --title="-Ann's \\"best\\" $(echo run) #1" -o out/report"""
        " --multiqc ptmsite_mqc.json"
    ],
    "split-0": ["split training.fasta --residues 1000 --outdir out"],
    "train-0": ["train windows.tsv --ptm hydroxyproline --method moments --seed 7 -o out/model"],
    "validate-0": [
        "validate windows.tsv --ptm hydroxyproline --method psdp --scheme kfold --folds 3 --seed 7 -o out/predictions"
    ],
    "windows-0": [
        "windows training.fasta --ptm sulfotyrosine --flank 3 --sites training_sites.tsv --groups families.tsv"
        " -o out/windows"
    ],
}
FAILING = "predict-2"

# Outputs that the command line has under another name.
ELSEWHERE = {"sequences": "../proteins.fasta", "multiqc_summary": "../ptmsite_mqc.json"}


@pytest.fixture(scope="module")
def results(planemo_tests, tools):
    paths = sorted(tools.glob("ptmsite_*.xml"))
    results = planemo_tests(paths[0::3], paths[1::3], paths[2::3])
    return {name.removeprefix("ptmsite_"): result for name, result in results.items()}


def test_every_tool_is_tested(results, tools):
    assert set(results) == {*COMMANDS, FAILING}
    assert {result["tool_id"] for result in results.values()} == {path.stem for path in tools.glob("ptmsite_*.xml")}


@pytest.mark.parametrize("name", COMMANDS)
def test_tool_passes_and_equals_the_command_line(galaxy, results, check_outputs, name):
    result = results[name]
    assert result["status"] == "success", (result.get("execution_problem"), result.get("output_problems"))
    job = result["job"]
    datasets = {ELSEWHERE.get(output, output): dataset["id"] for output, dataset in job["outputs"].items()}
    if chunks := job["output_collections"].get("chunks"):
        elements = galaxy.api.dataset_collections.show_dataset_collection(chunks["id"])["elements"]
        datasets = {f"{element['element_identifier']}.fasta": element["object"]["id"] for element in elements}
    check_outputs(datasets, COMMANDS[name])


def test_failure_shows_the_command_lines_message(galaxy, results, refused, tmp_path):
    result = results[FAILING]
    assert result["status"] == "success", (result.get("execution_problem"), result.get("output_problems"))
    (tmp_path / "proteins.fasta").write_text("MDYQVSSPIYDINYYTSEPCQK")
    shown = galaxy.api.datasets.show_dataset(result["job"]["outputs"]["sites"]["id"])
    assert shown["state"] == "error"
    assert shown["misc_info"].strip() == refused("predict", "proteins.fasta").strip()
