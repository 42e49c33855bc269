import json
import os

import pytest
from checkout import documented
from slurm_cluster import slurm_cluster

EXAMPLE = "examples/proteins.fasta"
NO_PRIVILEGES = "apptainer.runOptions = '--no-privs'\n"  # Nextflow clears APPTAINER_NO_PRIVS


def predicts_with_the_pipelines_code(checkout, command, *more, parser="default"):
    """Run the whole predict workflow, in chunks, from a checkout that is newer than the image."""
    assert checkout.shell("command -v ptmsite-predict || true") == ""
    with (checkout.path / "src/ptmsite/__init__.py").open("a") as library:
        library.write('__version__ = "9.9.9"\n')
    script = checkout.path / "bin/ptmsite-gather"
    script.write_text(script.read_text().replace("import ptmsite_cli", "open('newer-script', 'w')\nimport ptmsite_cli"))

    fasta = checkout.write("../my data (new)/proteins (1).fasta", (checkout.path / EXAMPLE).read_text())
    sheet = checkout.write("samples.csv", f"sample,fasta\nproteins,{fasta.resolve()}\n")
    options = ["--input", sheet, "--chunk_residues", 2000, "--formats", "gff3"]
    run = checkout.nextflow(command.replace(f"--input {EXAMPLE}", ""), *options, *more, parser=parser)
    assert checkout.result("proteins.sites.tsv") == checkout.direct("predict", EXAMPLE)
    assert "CO1A1_HUMAN" in checkout.result("proteins.gff3")
    assert "CO1A1_HUMAN" in checkout.result("proteins.report.html")
    assert json.loads(checkout.result("proteins.summary.json"))["ptmsite"] == "9.9.9"
    assert list(checkout.path.glob("work/*/*/newer-script"))
    return run


def launchers(checkout):
    return [path.read_text() for path in checkout.path.glob("work/*/*/.command.run")]


def test_conda(checkout):
    predicts_with_the_pipelines_code(checkout, documented("test,micromamba"))
    assert all("micromamba activate" in launcher for launcher in launchers(checkout))


def test_podman(checkout, image):
    predicts_with_the_pipelines_code(checkout, documented("test,podman"))
    assert all("podman run" in launcher and image in launcher for launcher in launchers(checkout))


def test_apptainer_with_a_named_image_under_the_strict_parser(checkout, sif):
    checkout.write("conf/sif.config", (checkout.path / "conf/sif.config").read_text() + NO_PRIVILEGES)
    predicts_with_the_pipelines_code(checkout, f"nextflow run . -profile apptainer --container {sif}", parser="strict")
    assert all(str(sif) in launcher for launcher in launchers(checkout))


def test_slurm_with_apptainer(checkout, sif, program):
    program("slurmctld")
    if os.geteuid() and os.environ.get("CI") != "true":
        pytest.skip("the Slurm daemons need root")
    (checkout.path / "containers/ptmsite.sif").symlink_to(sif)
    settings = checkout.write("site.config", NO_PRIVILEGES + "executor.pollInterval = '500ms'\n")
    with slurm_cluster() as config:
        checkout.env["SLURM_CONF"] = str(config)
        run = predicts_with_the_pipelines_code(checkout, documented("slurm,apptainer"), "-c", settings)
        submitted = checkout.shell("squeue --noheader --states=all --format=%i").split()
    assert sorted(submitted) == sorted(task["native_id"] for task in run.tasks)
    assert all("apptainer exec" in launcher for launcher in launchers(checkout))


def test_missing_image_is_named_before_any_job(checkout):
    run = checkout.nextflow("nextflow run . -profile test,apptainer", ok=False)
    assert "There is no image" in run.log
    assert not run.tasks


def test_another_pipeline_finds_the_commands_in_the_image(checkout, image):
    checkout.nextflow(documented("--proteins"), folder="examples/pipeline")
    assert "CO1A1_HUMAN" in (checkout.path / "examples/pipeline/results/proteins.gff3").read_text()
