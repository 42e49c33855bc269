"""Find or set up Nextflow, and run it. `python dev/nextflow_engine.py` prints the launcher's path."""

import csv
import os
import shlex
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".engines" / "nextflow"
PARSERS = {
    "default": {"NXF_SYNTAX_PARSER": "v1"},
    "strict": {"NXF_SYNTAX_PARSER": "v2", "NXF_DISABLE_PARAMS_TYPE_DETECTION": "true"},
}
TRACE = ["-with-trace", "trace.tsv"]
OPENED_PACKAGES = (
    "java.lang java.io java.nio java.net java.util java.util.concurrent.locks java.util.concurrent.atomic "
    "java.nio.file.spi sun.nio.ch sun.nio.fs sun.net.www.protocol.ftp"
)


def launcher() -> Path:
    """The `nextflow` on PATH, or else a launcher for the jars that Maven fetches."""
    if found := shutil.which("nextflow"):
        return Path(found)
    script = HOME / "nextflow"
    if not script.exists():
        if not (shutil.which("mvn") and shutil.which("java")):
            raise FileNotFoundError("install Nextflow, or Java 17 and Maven (see .ci/apt/nextflow.txt)")
        pom = ROOT / "dev" / "nextflow-pom.xml"
        fetch = ["mvn", "-q", "-B", "-f", pom, "dependency:copy-dependencies", f"-DoutputDirectory={HOME / 'lib'}"]
        subprocess.run(fetch, check=True)
        opens = [f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in OPENED_PACKAGES.split()]
        java = shlex.join(["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", *opens])
        script.write_text(f'#!/bin/sh\nexec {java} -cp "$(dirname "$0")/lib/*" nextflow.cli.Launcher "$@"\n')
        script.chmod(0o755)
    return script


@dataclass
class Run:
    """A finished Nextflow command: its launch folder, exit status, console output and tasks."""

    folder: Path
    status: int
    log: str
    tasks: list[dict[str, str]]


def read_trace(folder: Path) -> list[dict[str, str]]:
    """A row for each attempt at a task, in the last run launched from `folder`."""
    trace = folder / TRACE[1]
    return list(csv.DictReader(trace.read_text().splitlines(), delimiter="\t")) if trace.exists() else []


def settings(folder: Path, parser: str = "default") -> dict[str, str]:
    """Variables that spare Nextflow its update check, and keep its files out of the user's home."""
    quiet = {"NXF_DISABLE_CHECK_LATEST": "true", "NXF_ANSI_LOG": "false"}
    return {"NXF_ASSETS": str(folder / ".assets"), "NXF_HOME": str(HOME / "home"), **quiet, **PARSERS[parser]}


def nextflow(*args: object, folder: Path, parser: str = "default", env: Mapping[str, str] = os.environ) -> Run:
    """Run Nextflow in `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    done = subprocess.run(
        [launcher(), *map(str, args), *(TRACE if args[0] == "run" else [])],
        cwd=folder,
        env={"LC_ALL": "C.UTF-8", **env, **settings(folder, parser)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    return Run(folder, done.returncode, done.stdout, read_trace(folder))


if __name__ == "__main__":
    print(launcher())
