"""ptmsite as users install it: in a new environment, away from the checkout."""

import subprocess
import sys

import pytest
from conftest import ROOT

import ptmsite
from ptmsite import methods


def call(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-5000:]
    return done.stdout


@pytest.fixture
def environment(tmp_path):
    call(sys.executable, "-m", "venv", "environment", cwd=tmp_path)
    return tmp_path / "environment" / "bin"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_has_working_commands_and_models(run, program, environment, example, tmp_path, source):
    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":  # built from the source archive, so that this is proved whole too
        call(program("uv"), "build", "--out-dir", "dist", ROOT, cwd=tmp_path)
        [requirement] = tmp_path.glob("dist/*.whl")
    call(environment / "pip", "install", "--quiet", requirement, cwd=tmp_path)

    assert str(tmp_path) in call(
        environment / "python", "-c", "import ptmsite.api as a; print(a.__file__)", cwd=tmp_path
    )
    for script in (ROOT / "bin").glob("ptmsite-*"):
        assert call(environment / script.name, "--version", cwd=tmp_path) == f"ptmsite {ptmsite.__version__}\n"
    for method in methods.NAMES:
        call(environment / "ptmsite-predict", example, "--method", method, "-o", "sites.tsv", cwd=tmp_path)
        assert (tmp_path / "sites.tsv").read_text() == run("predict", example, "--method", method).out
    assert "CCR5_HUMAN" in call(environment / "ptmsite-report", "sites.tsv", "--fasta", example, cwd=tmp_path)
    training = ROOT / "examples" / "training"
    ptm, fasta = ["--ptm", "sulfotyrosine"], training / "proteins.fasta"
    call(environment / "ptmsite-windows", fasta, *ptm, "--sites", training / "sites.tsv", "-o", "w.tsv", cwd=tmp_path)
    call(environment / "ptmsite-train", "w.tsv", *ptm, "--fasta", fasta, "-o", "model.npz", cwd=tmp_path)
    assert ptmsite.load_model("model.npz").method == "context"


def test_the_lowest_allowed_dependencies_pass_the_tests(program, environment):
    lowest = ["--resolution", "lowest-direct", "--requirements", "pyproject.toml", "--extra", "test"]
    call(
        program("uv"),
        "pip",
        "install",
        "--python",
        environment / "python",
        "--compile-bytecode",
        *lowest,
        ".",
        cwd=ROOT,
    )
    assert call(environment / "python", "-c", "import numpy; print(numpy.__version__)", cwd=ROOT) == "2.0.0\n"
    assert " passed" in call(environment / "pytest", "--quiet", "-p", "no:cacheprovider", cwd=ROOT)
