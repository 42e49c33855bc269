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
OPENED_PACKAGES = (
    "java.lang java.io java.nio java.net java.util java.util.concurrent.locks java.util.concurrent.atomic "
    "java.nio.file.spi sun.nio.ch sun.nio.fs"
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
    """A finished Nextflow command: its launch folder, exit status and console output."""

    folder: Path
    status: int
    log: str

    @property
    def tasks(self) -> list[dict[str, str]]:
        """The rows of the run's trace file, one for each attempt at a task."""
        trace = self.folder / "results" / "trace.tsv"
        return list(csv.DictReader(trace.read_text().splitlines(), delimiter="\t")) if trace.exists() else []


def nextflow(*args: object, folder: Path, parser: str = "default", env: Mapping[str, str] = os.environ) -> Run:
    """Run Nextflow in `folder`, which also takes the files that it would keep in the user's home."""
    folder.mkdir(parents=True, exist_ok=True)
    settings = {"NXF_HOME": str(folder / ".home"), "NXF_DISABLE_CHECK_LATEST": "true", "NXF_ANSI_LOG": "false"}
    done = subprocess.run(
        [launcher(), *map(str, args)],
        cwd=folder,
        env={"LC_ALL": "C.UTF-8", **env, **settings, **PARSERS[parser]},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    return Run(folder, done.returncode, done.stdout)


if __name__ == "__main__":
    print(launcher())
