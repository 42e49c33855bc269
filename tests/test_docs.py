"""The docs' commands run, and their links lead somewhere. Pages about an engine are run by that engine's tests."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(
        "PATH", os.pathsep.join([str(ROOT / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]])
    )


@pytest.mark.parametrize(
    "page", ["README.md", "docs/commands.md", "docs/training.md", "docs/papers.md", "docs/outputs.md"]
)
def test_shell_commands_run(checkout, page):
    commands = [block for block in blocks(page, "sh") if block.startswith("ptmsite-")]
    done = subprocess.run(["bash", "-euo", "pipefail", "-c", "".join(commands)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    outputs = re.findall(r"-o (\w[\w.]*)\s", "".join(commands))
    assert outputs and all(Path(name).stat().st_size for name in outputs)


def test_python_examples_run(checkout, capsys):
    exec("".join(blocks("docs/python.md", "python")), {})
    assert "CCR5_HUMAN" in capsys.readouterr().out


def test_the_documented_ptm_is_valid(run, example):
    Path("ptm.yaml").write_text(*blocks("docs/training.md", "yaml"))
    assert len(run("windows", example, "--ptm", "phosphoserine", "--ptm-file", "ptm.yaml").table) > 100


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
