"""Podman with a store of its own, and a base image that is made without an image registry."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

BASE = Path(__file__).resolve().parents[1] / ".engines" / "containers" / "base.tar"
PODMAN_CONFIG = """\
[containers]
default_ulimits = ["nofile=4096:4096", "nproc=4096:4096"]
netns = "host"
[engine]
runtime = "runc"
cgroup_manager = "cgroupfs"
events_logger = "file"
tmp_dir = "{home}/tmp"
"""
STORAGE_CONFIG = """\
[storage]
driver = "overlay"
graphroot = "{home}/images"
runroot = "{home}/run"
[storage.options.overlay]
skip_mount_home = "true"
"""


def base_archive() -> Path:
    """Debian 12 with Python, in place of the Python image. It takes this machine's apt sources and certificates."""
    if not BASE.exists():
        BASE.parent.mkdir(parents=True, exist_ok=True)
        sources = [Path("/etc/apt/sources.list"), Path("/etc/apt/sources.list.d/debian.sources")]
        partial = BASE.with_name("partial.tar")
        options = [
            "--quiet",
            "--variant=apt",
            "--include=python3,python3-venv,ca-certificates",
            '--aptopt=Acquire::Check-Valid-Until "false"',
            '--aptopt=Acquire::Check-Date "false"',
            "--dpkgopt=path-exclude=/usr/share/doc/*",
            "--dpkgopt=path-exclude=/usr/share/locale/*",
            "--dpkgopt=path-exclude=/usr/share/man/*",
            "--customize-hook=upload /etc/ssl/certs/ca-certificates.crt /etc/ssl/machine.crt",
            """--customize-hook=printf '[global]\\ncert = /etc/ssl/machine.crt\\n' > "$1/etc/pip.conf" """,
        ]
        subprocess.run(["mmdebstrap", *options, "bookworm", partial, *filter(Path.exists, sources)], check=True)
        partial.rename(BASE)
    return BASE


@contextmanager
def podman_store() -> Iterator[dict[str, str]]:
    """Yield the variables that give podman an empty store, and remove the store afterwards."""
    with tempfile.TemporaryDirectory(prefix="podman-") as home:
        Path(home, "containers.conf").write_text(PODMAN_CONFIG.format(home=home))
        Path(home, "storage.conf").write_text(STORAGE_CONFIG.format(home=home))
        env = {"CONTAINERS_CONF": f"{home}/containers.conf", "CONTAINERS_STORAGE_CONF": f"{home}/storage.conf"}
        try:
            yield env
        finally:
            subprocess.run(["podman", "rm", "--all", "--force"], env={**os.environ, **env}, capture_output=True)
