import re
import tomllib

import yaml
from checkout import documented
from nextflow_engine import ROOT
from packaging.requirements import Requirement

EXAMPLE = "examples/proteins.fasta"


def test_pins_meet_the_package_and_the_conda_environment():
    pins = dict(re.findall(r"^(\S+)==(\S+)", (ROOT / "containers/requirements.txt").read_text(), re.MULTILINE))
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    needed = [need for need in map(Requirement, declared) if need.name != "pandas"]
    assert [need for need in needed if pins[need.name] not in need.specifier] == []
    conda = yaml.safe_load((ROOT / "containers/environment.yml").read_text())["dependencies"]
    assert sorted(conda) == sorted(["python=3.11", *(f"{need.name}={pins[need.name]}" for need in needed)])


def test_podman_runs_the_documented_command(checkout, image):
    checkout.shell(documented("podman run"))
    assert (checkout.path / "sites.tsv").read_text() == checkout.direct("predict", EXAMPLE)


def test_apptainer_runs_the_documented_command(checkout, sif):
    (checkout.path / "containers/ptmsite.sif").symlink_to(sif)
    checkout.shell(documented("apptainer exec"))
    assert (checkout.path / "sites.tsv").read_text() == checkout.direct("predict", EXAMPLE)


def test_every_step_works_as_any_user_with_a_read_only_home_and_no_network(checkout, image):
    script = """
        cd /tmp; known=/examples/training; fasta=$known/proteins.fasta; ptm="--ptm sulfotyrosine"
        ptmsite-dataset --version > version
        ptmsite-windows $fasta $ptm --sites $known/sites.tsv | ptmsite-dedupe - -o windows.tsv
        ptmsite-psdp windows.tsv | ptmsite-moments - | ptmsite-context - --fasta $fasta -o features.tsv
        ptmsite-train features.tsv $ptm -o model.npz
        ptmsite-validate features.tsv $ptm | ptmsite-metrics - -o metrics.json
        ptmsite-classify features.tsv --model model.npz -o scored.tsv
        ptmsite-split /examples/proteins.fasta --outdir chunks
        ptmsite-predict chunks/*.fasta | ptmsite-gather - -o sites.tsv
        ptmsite-report sites.tsv --fasta /examples/proteins.fasta -o report.html
        ptmsite-export sites.tsv --fasta /examples/proteins.fasta --format gff3
    """
    checkout.write("examples/steps.sh", script)
    limits = "--user 12345:12345 --read-only --env HOME=/usr --network none --volume ./examples:/examples:ro"
    printed = checkout.shell(f"podman run --rm {limits} {image} bash -euo pipefail /examples/steps.sh")
    checkout.direct("predict", EXAMPLE, "-o", "sites.tsv")
    assert printed == checkout.direct("export", "sites.tsv", "--fasta", EXAMPLE, "--format", "gff3")


def test_docs_state_the_sizes(checkout, image, sif):
    sizes = [int(checkout.shell(f"podman inspect --format '{{{{.Size}}}}' {image}")), sif.stat().st_size]
    stated = re.findall(r"\| (\d+) MB", (ROOT / "docs/containers.md").read_text())
    assert all(abs(size / 1e6 / int(megabytes) - 1) < 0.1 for size, megabytes in zip(sizes, stated, strict=True)), sizes
