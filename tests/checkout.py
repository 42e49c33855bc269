"""A copy of the project to run Nextflow in, for tests/nextflow and tests/containers."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from nextflow_engine import ROOT, nextflow

FOLDERS = ["bin", "conf", "containers", "examples", "modules", "src", "workflows"]
FILES = [
    ".dockerignore",
    "LICENSE",
    "README.md",
    "main.nf",
    "nextflow.config",
    "nextflow_schema.json",
    "pyproject.toml",
]


def documented(text):
    """The first command in the docs that holds `text`."""
    pages = "".join((ROOT / "docs" / page).read_text() for page in ("nextflow.md", "containers.md"))
    blocks = "".join(re.findall(r"```sh\n(.*?)```", pages, re.DOTALL))
    return next(line for line in blocks.replace("\\\n", "").splitlines() if text in line)


class Checkout:
    def __init__(self, path, env):
        self.path, self.env, self.results = path, dict(env), path / "results"
        for name in FOLDERS:
            shutil.copytree(ROOT / name, path / name, ignore=shutil.ignore_patterns("__pycache__", "*.sif"))
        for name in FILES:
            shutil.copy(ROOT / name, path)

    def nextflow(self, command, *more, parser="default", ok=True, folder="."):
        """Run a `nextflow ...` command line, and check whether it succeeds."""
        run = nextflow(*shlex.split(command)[1:], *more, folder=self.path / folder, parser=parser, env=self.env)
        assert (run.status == 0) == ok, run.log
        return run

    def shell(self, command):
        done = subprocess.run(command, shell=True, cwd=self.path, env=self.env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def result(self, name):
        return (self.results / name).read_text()

    def direct(self, step, *arguments):
        """What a script prints when it is run without Nextflow."""
        command = [ROOT / ".venv/bin/python", f"bin/ptmsite-{step}", *map(str, arguments)]
        return subprocess.check_output(command, cwd=self.path, env={**os.environ, "PYTHONPATH": "src"}, text=True)


def path_without_ptmsite(*first):
    """This process's PATH less every folder that holds our commands."""
    others = [folder for folder in os.get_exec_path() if not Path(folder, "ptmsite-predict").exists()]
    return os.pathsep.join([*map(str, first), *others])
