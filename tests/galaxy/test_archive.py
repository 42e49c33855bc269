"""What an administrator installs: lint, and the archive on the declared requirements alone. No server is needed."""

import subprocess
import sys
from pathlib import Path

import galaxy_engine
import pytest


# The skipped checks ask bio.tools and the Tool Shed.
@pytest.mark.parametrize(
    "linter",
    [
        "lint --skip BioToolsValid galaxy_tools",
        "shed_lint --tools --skip version_bumped,BioToolsValid galaxy_tools",
        "workflow_lint galaxy_tools/workflows",
    ],
)
def test_linter_passes_without_warnings(planemo, linter):
    done = planemo(*linter.split(), "--fail_level", "warn")
    assert done.returncode == 0, done.stdout
    assert "CHECK" in done.stdout
    assert "WARNING" not in done.stdout


def test_archive_holds_the_scripts_library_and_models(tools, pytestconfig):
    def files(root):
        paths = [*(root / "bin").iterdir(), *(root / "src").rglob("*.*")]
        return {path.relative_to(root) for path in paths if path.suffix != ".pyc"}

    assert files(tools) == files(pytestconfig.rootpath)
    assert Path("src/ptmsite/models/context-hydroxyproline.npz") in files(tools)


def lacks(prefix, module):
    done = subprocess.run([prefix / "bin/python3", "-I", "-c", f"import {module}"], capture_output=True, text=True)
    return f"No module named '{module}'" in done.stderr


def test_jobs_can_only_run_on_the_archive_and_its_requirements(environment):
    assert lacks(environment, "ptmsite")
    assert lacks(environment, "pandas")
    assert lacks(galaxy_engine.installed("galaxy"), "polars")


@pytest.mark.parametrize("method", ["context", "psdp", "moments"])
def test_archive_predicts_as_the_installed_command_does(command_line, tmp_path, example, method):
    command_line(f"predict proteins.fasta --method {method} --all-sites -o sites.tsv")
    installed = [Path(sys.executable).with_name("ptmsite-predict"), example, "--method", method, "--all-sites"]
    assert (tmp_path / "sites.tsv").read_text() == subprocess.check_output(installed, env={}, text=True)
