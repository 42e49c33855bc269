"""The workflows' test files, each set beside the commands that should give the same files."""

import pytest
import yaml

OWN = "--ptm phosphoserine --ptm-file phosphoserine.yaml"

COMMANDS = {
    "predict-and-export": [
        "predict proteins.fasta --summary summary.json -o out/Sites",
        "report out/Sites --fasta proteins.fasta --summary summary.json -o out/Report",
        "export out/Sites --fasta proteins.fasta --format gff3 -o out/GFF3",
        "export out/Sites --fasta proteins.fasta --format peff -o out/PEFF",
        "export out/Sites --fasta proteins.fasta --format uniprot-xml -o 'out/UniProt XML'",
    ],
    "ihyd-pseaac": [
        "windows training.fasta --ptm hydroxyproline --flank 6 --sites training_sites.tsv -o all.tsv",
        "dedupe all.tsv --identity 0.8 -o kept.tsv",
        "psdp kept.tsv --save-matrix 'out/Propensity matrix' -o features.tsv",
        "validate features.tsv --ptm hydroxyproline --method psdp --scheme jackknife -o jackknife.tsv",
        "metrics jackknife.tsv --format tsv -o 'out/Jackknife metrics'",
        "train features.tsv --ptm hydroxyproline --method psdp -o out/Model",
        "windows proteins.fasta --ptm hydroxyproline --flank 6 -o new.tsv",
        "psdp new.tsv --matrix 'out/Propensity matrix' -o new_features.tsv",
        "classify new_features.tsv --model out/Model -o out/Predictions",
    ],
    "isulfotyr-pseaac": [
        "windows training.fasta --ptm sulfotyrosine --sites training_sites.tsv -o all.tsv",
        "moments all.tsv -o features.tsv",
        "validate features.tsv --ptm sulfotyrosine --method moments --scheme kfold --folds 10 -o folds.tsv",
        "metrics folds.tsv --format tsv -o 'out/Cross-validation metrics'",
        "train features.tsv --ptm sulfotyrosine --method moments -o out/Model",
        "windows proteins.fasta --ptm sulfotyrosine -o new.tsv",
        "moments new.tsv -o new_features.tsv",
        "classify new_features.tsv --model out/Model -o out/Predictions",
    ],
    "train-your-own-ptm": [
        f"dataset uniprot.txt {OWN} --fasta-out known.fasta -o 'out/Known sites'",
        f"windows known.fasta {OWN} --sites 'out/Known sites' --background background.fasta -o all.tsv",
        "context all.tsv --fasta known.fasta background.fasta -o features.tsv",
        f"validate features.tsv {OWN} --scheme grouped -o folds.tsv",
        "metrics folds.tsv --format tsv -o 'out/Validation metrics'",
        f"train features.tsv {OWN} -o out/Model",
        "predict training.fasta --model out/Model --summary summary.json -o 'out/Predicted sites'",
        "report 'out/Predicted sites' --fasta training.fasta --summary summary.json -o out/Report",
    ],
}


@pytest.fixture(scope="module")
def workflows(tools):
    paths = sorted(tools.glob("workflows/*.gxwf.yml"))
    return {path: yaml.safe_load(path.read_text()) for path in paths}


@pytest.fixture(scope="module")
def results(planemo_tests, workflows):
    results = planemo_tests(*([path] for path in workflows))
    return {name.removesuffix(".gxwf.yml_0"): result for name, result in results.items()}


def test_server_loads_the_workflows(galaxy, workflows):
    loaded = {workflow["name"] for workflow in galaxy.api.workflows.get_workflows()}
    assert loaded == {workflow["label"] for workflow in workflows.values()}


def test_workflows_set_every_field(galaxy):
    """The API runs a workflow whose steps leave a field out, but the browser offers no form for it."""
    for workflow in galaxy.api.workflows.get_workflows():
        opened = galaxy.api.make_get_request(f"{galaxy.url}/api/workflows/{workflow['id']}/download?style=editor")
        assert opened.json()["upgrade_messages"] == {}, workflow["name"]


def test_every_workflow_is_tested(results, workflows):
    assert set(results) == set(COMMANDS) == {path.name.removesuffix(".gxwf.yml") for path in workflows}


@pytest.mark.parametrize("name", COMMANDS)
def test_workflow_passes_and_equals_the_command_line(galaxy, results, check_outputs, name):
    result = results[name]
    assert result["status"] == "success", (result.get("execution_problem"), result.get("output_problems"))
    invocation = galaxy.api.invocations.show_invocation(result["invocation_details"]["details"]["invocation_id"])
    check_outputs({label: dataset["id"] for label, dataset in invocation["outputs"].items()}, COMMANDS[name])


def accepted_datatypes(inputs, prefix=""):
    """For each dataset field of a form, its name as a job has it, and its datatypes."""
    for field in inputs:
        name = prefix + field["name"]
        if field["type"] == "data":
            yield name, field["extensions"]
        for group in field.get("cases", [field]):
            yield from accepted_datatypes(group.get("inputs", []), f"{name}|")


@pytest.mark.parametrize("name", COMMANDS)
def test_each_output_is_offered_to_the_next_step(galaxy, results, name):
    """A workflow runs whatever the datatypes are, but a form lists only the datasets that fit."""
    api = galaxy.api
    jobs = api.jobs.get_jobs(invocation_id=results[name]["invocation_details"]["details"]["invocation_id"])
    assert jobs
    for job in jobs:
        accepted = dict(accepted_datatypes(api.tools.show_tool(job["tool_id"], io_details=True)["inputs"]))
        for field, dataset in api.jobs.show_job(job["id"])["inputs"].items():
            assert api.datasets.show_dataset(dataset["id"])["extension"] in accepted[field.rstrip("1")]
