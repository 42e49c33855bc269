import os
import tempfile
from pathlib import Path

import pytest
from checkout import Checkout, documented, path_without_ptmsite
from conda_programs import conda_program
from container_engines import base_archive, podman_store


@pytest.fixture(scope="session")
def host(program, tmp_path_factory):
    """The variables of a host that has the engines, but no ptmsite."""
    for name in ["java", "podman", "mmdebstrap"]:
        program(name)
    scratch = tmp_path_factory.mktemp("engines")
    with podman_store() as podman:
        yield {
            **os.environ,
            **podman,
            "PATH": path_without_ptmsite(*(conda_program(name).parent for name in ["apptainer", "micromamba"])),
            "APPTAINER_CACHEDIR": str(scratch / "apptainer"),
            "APPTAINER_NO_PRIVS": "1",  # else root asks for every capability, which a test machine may lack
            "MAMBA_ROOT_PREFIX": str(scratch / "mamba"),
        }


@pytest.fixture(scope="session")
def builder(host, tmp_path_factory):
    """A copy of the project to build in, and the base image."""
    copy = Checkout(tmp_path_factory.mktemp("build"), host)
    copy.shell(f"podman import {base_archive()} localhost/base")
    return copy


@pytest.fixture(scope="session")
def image(builder):
    builder.shell(documented("podman build").replace(" -t ", " --pull=never --build-arg BASE=localhost/base -t "))
    return documented("podman build").split()[3]


@pytest.fixture(scope="session")
def sif(builder):
    builder.shell("podman save -o base.tar localhost/base")
    options = "--build-arg BOOTSTRAP=docker-archive --build-arg BASE=base.tar"
    builder.shell(documented("apptainer build").replace(" build ", f" build {options} "))
    return builder.path / "containers/ptmsite.sif"


@pytest.fixture
def checkout(host):
    """A fresh clone, without .venv. It lies outside /tmp, which Apptainer would mount whatever the profile says."""
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        yield Checkout(Path(folder, "ptmsite"), host)
