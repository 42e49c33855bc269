import contextlib
import os
import runpy
import shutil
import signal
from dataclasses import dataclass
from pathlib import Path

import polars as pl
import pytest

import ptmsite_cli

ROOT = Path(__file__).resolve().parent.parent


def missing(what):
    """Skip for want of something; in CI, nothing may be missing."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{what} is missing")


@pytest.fixture(scope="session")
def program():
    """`program("gt")` gives that program's path."""
    path = f"{ROOT / '.venv' / 'bin'}{os.pathsep}{os.environ['PATH']}"
    return lambda name: shutil.which(name, path=path) or missing(name)


@pytest.fixture(scope="session")
def shared():
    """The reference material beside the checkout."""
    folder = ROOT.parent / "shared"
    return folder if folder.is_dir() else missing("../shared")


@pytest.fixture(scope="session")
def example():
    return ROOT / "examples" / "proteins.fasta"


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def table(self):
        """Standard output as a table of text."""
        return pl.read_csv(self.out.encode(), separator="\t", infer_schema=False)


@pytest.fixture
def run(capfd, tmp_path, monkeypatch):
    """`run("predict", ...)` runs that script in this process, in `tmp_path`, and checks its exit status."""
    monkeypatch.chdir(tmp_path)

    def run(step, *arguments, status=0):
        script = runpy.run_path(str(ROOT / "bin" / f"ptmsite-{step}"))
        script["parser"].prog = f"ptmsite-{step}"
        capfd.readouterr()
        with _process_state_kept(), pytest.raises(SystemExit) as stop:
            ptmsite_cli.run(script["parser"], script["main"], [str(argument) for argument in arguments])
        result = Result(stop.value.code, *capfd.readouterr())
        assert result.status == status, result.err
        return result

    return run


@pytest.fixture
def refused(run, tmp_path):
    """`refused("predict", ...)` gives the one line of a script that must exit with 1 and leave nothing."""

    def refused(step, *arguments):
        before = set(tmp_path.rglob("*"))
        result = run(step, *arguments, status=1)
        assert (result.out, result.err.count("\n")) == ("", 1), result.err
        assert set(tmp_path.rglob("*")) == before
        return result.err

    return refused


@contextlib.contextmanager
def _process_state_kept():
    environment, handler = dict(os.environ), signal.getsignal(signal.SIGTERM)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(environment)
        signal.signal(signal.SIGTERM, handler)
