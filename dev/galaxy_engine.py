"""Installs Galaxy and planemo from PyPI under .engines/, and runs a Galaxy on loopback that needs no network."""

import json
import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import quoteattr

import requests
import yaml
from bioblend.galaxy import GalaxyInstance

HOME = Path(__file__).resolve().parents[1] / ".engines" / "galaxy"
VERSIONS = {"galaxy": "26.1.1", "planemo": "0.75.47"}
USER = "ptmsite@example.org"
START_SECONDS = 900

# Each of these would otherwise download something, or need a second daemon.
SELF_CONTAINED = {
    "conda_auto_init": False,
    "conda_auto_install": False,
    "enable_mulled_containers": False,
    "involucro_auto_init": False,
    "container_resolvers": [{"type": "explicit"}],
    "enable_tool_shed_check": False,
    "biotools_use_api": False,
    "enable_celery_tasks": False,
    "enable_tool_recommendations": False,
    "tool_training_recommendations": False,
    "enable_old_display_applications": False,
    "gtn_database_refresh_interval": 0,
    "iwc_manifest_refresh_interval": 0,
}


@dataclass(frozen=True)
class Galaxy:
    """A running server, and the API key of its one user, who is its administrator."""

    url: str
    key: str

    @property
    def api(self) -> GalaxyInstance:
        return GalaxyInstance(self.url, self.key)


def installed(package: str) -> Path:
    """The virtual environment that holds `package` (galaxy or planemo), made on first use."""
    prefix = HOME / f"{package}-{VERSIONS[package]}"
    complete = prefix / "complete"
    if not complete.exists():
        print(f"Installing {package} {VERSIONS[package]} in {prefix}", file=sys.stderr)
        uv = [sys.executable, "-m", "uv", "--quiet", "--no-config"]
        subprocess.run([*uv, "venv", "--clear", "--python", sys.executable, prefix], check=True)
        subprocess.run([*uv, "pip", "install", "--python", prefix, f"{package}=={VERSIONS[package]}"], check=True)
        complete.touch()
    return prefix


@contextmanager
def running(tools: Path, environment: Path, data: Path, port: int) -> Iterator[Galaxy]:
    """Serve the tools and workflows in `tools`, whose jobs use the Python in `environment`. Port 0 takes a free one."""
    address = f"127.0.0.1:{_free_port(port)}"
    url = f"http://{address}"
    prefix = installed("galaxy")
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    config = _configure(prefix, tools, environment, data, {"galaxy_infrastructure_url": url, **_secrets(data)})
    print("Starting Galaxy, which takes about a minute.", file=sys.stderr)
    with open(data / "galaxy.log", "w") as log:
        server = subprocess.Popen(
            [prefix / "bin" / "galaxy-web", "--config", config, "--bind", address],
            cwd=data,
            env={**os.environ, "VIRTUAL_ENV": str(prefix)},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        _wait_until_up(server, url, data / "galaxy.log")
        galaxy = connect(url, data)
        _import_workflows(galaxy.api, tools / "workflows")
        yield galaxy
    finally:
        _stop(server)


def connect(url: str, data: Path) -> Galaxy:
    """The server that runs on the folder `data`. Creates its user if need be."""
    admin = GalaxyInstance(url, _secrets(data)["bootstrap_admin_api_key"])
    users = admin.users.get_users(f_email=USER)
    user = users[0] if users else admin.users.create_local_user("ptmsite", USER, secrets.token_hex(16))
    return Galaxy(url, admin.users.get_or_create_user_apikey(user["id"]))


def _free_port(port: int) -> int:
    """Checked first, so that another server is never mistaken for ours."""
    try:
        with socket.create_server(("127.0.0.1", port)) as probe:
            return probe.getsockname()[1]
    except OSError as error:
        raise RuntimeError(f"port {port}: {os.strerror(error.errno or 0)}; choose another with --port") from error


def _secrets(data: Path) -> dict[str, str]:
    """Kept between runs, as the addresses of histories and datasets derive from them."""
    path = data / "secrets.json"
    if not path.exists():
        path.write_text(json.dumps({name: secrets.token_hex(16) for name in ("id_secret", "bootstrap_admin_api_key")}))
    return json.loads(path.read_text())


def _configure(prefix: Path, tools: Path, environment: Path, data: Path, settings: dict[str, str]) -> Path:
    upload = next(prefix.glob("lib/*/site-packages/galaxy/tools/bundled/data_source/upload.xml"))
    ours = "".join(f"<tool file={quoteattr(str(path))}/>" for path in sorted(tools.glob("ptmsite_*.xml")))
    (data / "tools.xml").write_text(
        f'<toolbox><section id="get_data" name="Get Data"><tool file={quoteattr(str(upload))}/></section>'
        f'<section id="ptmsite" name="PTM site prediction">{ours}</section></toolbox>'
    )
    (data / "sheds.xml").write_text("<tool_sheds/>")
    (data / "tables.xml").write_text("<tables/>")
    (data / "allowlist.txt").write_text("ptmsite_predict\nptmsite_report\n")

    # The galaxy_packages resolver meets the tools' requirement `python` by putting this link's bin/ first on PATH.
    python = data / "packages" / "python" / "default"
    python.parent.mkdir(parents=True, exist_ok=True)
    python.unlink(missing_ok=True)
    python.symlink_to(environment)

    config = {
        **SELF_CONTAINED,
        **settings,
        "data_dir": str(data),
        "managed_config_dir": str(data / "config"),
        "database_connection": f"sqlite:///{data}/universe.sqlite?isolation_level=IMMEDIATE&timeout=120",
        "tool_config_file": str(data / "tools.xml"),
        "tool_sheds_config_file": str(data / "sheds.xml"),
        "tool_data_table_config_path": str(data / "tables.xml"),
        "sanitize_allowlist_file": str(data / "allowlist.txt"),
        "dependency_resolvers": [{"type": "galaxy_packages", "base_path": str(data / "packages"), "versionless": True}],
        "job_config": {
            "runners": {"local": {"load": "galaxy.jobs.runners.local:LocalJobRunner", "workers": 2}},
            "execution": {"default": "local", "environments": {"local": {"runner": "local"}}},
        },
        "single_user": USER,
        "admin_users": USER,
        "log_level": "INFO",
    }
    (data / "galaxy.yml").write_text(yaml.safe_dump({"galaxy": config}))
    return data / "galaxy.yml"


def _wait_until_up(server: subprocess.Popen[bytes], url: str, log: Path) -> None:
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(requests.RequestException):
            if requests.get(f"{url}/api/version", timeout=10).ok:
                return
        time.sleep(1)
    ending = "\n".join(log.read_text().splitlines()[-20:])
    raise RuntimeError(f"Galaxy did not start; {log} ends:\n{ending}")


def _import_workflows(api: GalaxyInstance, folder: Path) -> None:
    """One that is there from an earlier run stays, with whatever the user changed in it."""
    present = {workflow["name"] for workflow in api.workflows.get_workflows()}
    for path in sorted(folder.glob("*.gxwf.yml")):
        workflow = yaml.safe_load(path.read_text())
        if workflow["label"] not in present:
            api.workflows.import_workflow_dict(workflow)


def _stop(server: subprocess.Popen[bytes]) -> None:
    server.terminate()
    try:
        server.wait(30)
    except subprocess.TimeoutExpired:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()
