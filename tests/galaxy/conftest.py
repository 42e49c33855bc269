"""Galaxy runs what `planemo shed_build` packs, in a conda environment that holds only the declared requirements."""

import hashlib
import json
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from xml.etree import ElementTree

import galaxy_engine
import pytest
from conda_programs import conda_program

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def planemo(tmp_path_factory):
    """`planemo("lint", ...)` gives the finished process, with all that it printed as `stdout`."""
    command = [galaxy_engine.installed("planemo") / "bin" / "planemo"]
    command += ["--directory", tmp_path_factory.mktemp("planemo")]

    def planemo(*arguments):
        return subprocess.run(
            [*command, *arguments], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=1800
        )

    return planemo


@pytest.fixture(scope="session")
def tools(planemo, tmp_path_factory):
    """The unpacked archive."""
    built = planemo("shed_build", "galaxy_tools")
    assert built.returncode == 0, built.stdout
    folder = tmp_path_factory.mktemp("tools")
    with tarfile.open(ROOT / "galaxy_tools.tar.gz") as archive:
        assert all(member.isfile() for member in archive)
        archive.extractall(folder)
    return folder


@pytest.fixture(scope="session")
def environment(tools):
    declared = [
        f"{item.text}={item.get('version')}" for item in ElementTree.parse(tools / "macros.xml").iter("requirement")
    ]
    prefix = galaxy_engine.HOME / f"requirements-{hashlib.sha256(str(declared).encode()).hexdigest()[:8]}"
    if not (prefix / "complete").exists():
        shutil.rmtree(prefix, ignore_errors=True)
        create = [conda_program("micromamba"), "create", "--yes", "--prefix", prefix]
        subprocess.run([*create, "--override-channels", "--channel", "conda-forge", *declared], check=True)
        (prefix / "complete").touch()
    return prefix


@pytest.fixture(scope="session")
def galaxy(tools, environment, tmp_path_factory):
    """The server of `make galaxy`, found at the address that it prints."""
    data = tmp_path_factory.mktemp("galaxy")
    options = ["--port", "0", "--data", data, "--tools", tools, "--environment", environment]
    command = [sys.executable, ROOT / "dev" / "galaxy_server.py", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
            assert address, "Galaxy did not start"
            yield galaxy_engine.connect(address[0], data)
        finally:
            server.terminate()
    assert server.returncode == 0


@pytest.fixture
def command_line(tools, environment, tmp_path):
    """`command_line("predict ...", ...)` runs steps without Galaxy in `tmp_path`, which holds the test data.

    Like Galaxy's jobs they inherit no variables, some of which would change the last digits of a trained model.
    """
    shutil.copytree(tools / "test-data", tmp_path, dirs_exist_ok=True)

    def command_line(*commands):
        for step, *arguments in map(shlex.split, commands):
            command = [environment / "bin" / "python3", "-s", tools / "bin" / f"ptmsite-{step}", *arguments]
            subprocess.run(command, cwd=tmp_path, env={"PYTHONPATH": str(tools / "src")}, check=True)

    return command_line


@pytest.fixture
def check_outputs(galaxy, command_line, tmp_path):
    """Checks that each dataset, given by name and ID, equals the file that `commands` write as out/NAME."""

    def check_outputs(datasets, commands):
        (tmp_path / "out").mkdir(exist_ok=True)
        command_line(*commands)
        assert datasets
        for name, identifier in datasets.items():
            dataset = galaxy.api.datasets.wait_for_dataset(identifier)
            content = galaxy.api.make_get_request(f"{galaxy.url}/api/datasets/{identifier}/display?raw=true").content
            assert content == (tmp_path / "out" / name).read_bytes(), name
            if dataset["extension"] == "tabular":
                assert dataset["metadata_column_names"] == content.decode().partition("\n")[0].split("\t"), name

    return check_outputs


@pytest.fixture(scope="session")
def planemo_tests(planemo, galaxy, tmp_path_factory):
    """`planemo_tests(paths, ...)` tests groups of tools or workflows side by side, and gives each result by its ID."""

    def test(paths, folder):
        done = planemo(
            *("test", "--engine", "external_galaxy", "--no_shed_install", "--galaxy_url", galaxy.url),
            *("--galaxy_admin_key", galaxy.key, "--galaxy_user_key", galaxy.key, "--polling_backoff", "1"),
            *("--test_output", folder / "results.html", "--test_output_json", folder / "results.json", *paths),
        )
        assert (folder / "results.json").exists(), done.stdout
        return json.loads((folder / "results.json").read_text())["tests"]

    def planemo_tests(*groups):
        with ThreadPoolExecutor(len(groups)) as pool:
            results = pool.map(test, groups, [tmp_path_factory.mktemp("results") for _ in groups])
            return {result["id"]: result["data"] for result in chain.from_iterable(results)}

    return planemo_tests
