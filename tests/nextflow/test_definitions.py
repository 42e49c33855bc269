"""The files that describe the pipeline agree with it."""

import json
import re

import pytest
import yaml
from checkout import documented
from nextflow_engine import ROOT

STEPS = sorted(path.name.removeprefix("ptmsite-") for path in (ROOT / "bin").glob("ptmsite-*"))
SCHEMA = json.loads((ROOT / "nextflow_schema.json").read_text())
RULES = {name: rule for group in SCHEMA["$defs"].values() for name, rule in group["properties"].items()}


def test_lint_is_clean(checkout):
    run = checkout.nextflow("nextflow lint main.nf nextflow.config conf workflows modules examples/pipeline")
    assert "files had no errors" in run.log
    assert "warn" not in run.log.lower()


def test_help_lists_every_param(checkout, parser):
    run = checkout.nextflow(documented("--help"), parser=parser)
    assert re.findall(r"^  --(\w+)", run.log, re.MULTILINE) == list(RULES)
    assert not run.tasks


def test_schema_has_the_defaults_of_the_config(checkout):
    settings = re.findall(r"^params\.(\w+) = (.*)", checkout.nextflow("nextflow config -flat .").log, re.MULTILINE)
    defaults = {name: yaml.safe_load(value) for name, value in settings}
    assert defaults == {name: rule.get("default") for name, rule in RULES.items()}


@pytest.mark.parametrize("step", STEPS)
def test_meta_yml_describes_the_module(step):
    module = (ROOT / "modules/ptmsite" / step / "main.nf").read_text()
    meta = yaml.safe_load((ROOT / "modules/ptmsite" / step / "meta.yml").read_text())
    inputs = module.split("input:")[1].split("output:")[0]
    entries = [entry if isinstance(entry, list) else [entry] for entry in meta["input"]]
    described = [name for entry in entries for item in entry for name in item]
    assert described == re.findall(r"(?:val|path)[( ](\w+)", inputs)
    assert list(meta["output"]) == re.findall(r"emit: (\w+)", module)


def test_every_module_has_a_working_stub(checkout):
    train = "--uniprot examples/proteins.fasta --ptm sulfotyrosine --method context,moments,psdp --chunk_residues 1000"
    runs = [train, "--stepwise --ptm sulfotyrosine --formats none --report false"]
    tasks = [task for run in runs for task in checkout.nextflow(f"nextflow run . -profile test -stub {run}").tasks]
    assert sorted({re.findall("PTMSITE_([A-Z]+)", task["name"])[0].lower() for task in tasks}) == STEPS
