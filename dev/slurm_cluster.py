"""A one-node Slurm cluster on loopback, for tests. It needs root."""

import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

CONFIG = """\
ClusterName=ptmsite
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort={controller_port}
SlurmdPort={node_port}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket={home}/munge.socket
StateSaveLocation={home}/state
SlurmdSpoolDir={home}/spool
SlurmctldPidFile={home}/slurmctld.pid
SlurmdPidFile={home}/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=16000
PartitionName=main Nodes=ALL Default=YES State=UP
"""
# The daemons listen on the address of the host's name, so they get a namespace in which that name is localhost.
AS_LOCALHOST = ["unshare", "--uts", "sh", "-c", 'hostname localhost && exec "$@"', "sh"]


@contextmanager
def slurm_cluster() -> Iterator[Path]:
    """Start the cluster, yield the file for SLURM_CONF, and stop the cluster."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="slurm-")))
        config = home / "slurm.conf"
        with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as two:
            ports = {"controller_port": one.getsockname()[1], "node_port": two.getsockname()[1]}
        config.write_text(CONFIG.format(home=home, **ports))
        env = {**os.environ, "SLURM_CONF": str(config)}
        log = home / "daemons.log"
        output = stack.enter_context(log.open("w"))

        def start(*command: str) -> None:
            daemon = stack.enter_context(subprocess.Popen(command, env=env, stdout=output, stderr=output))
            stack.callback(daemon.terminate)

        def ask(*command: str) -> str:
            return subprocess.run(command, env=env, capture_output=True, text=True).stdout.strip()

        (home / "munge.key").write_bytes(os.urandom(128))
        files = [f"--{kind}-file={home}/munge.{kind}" for kind in ("key", "pid", "seed")]
        start("munged", "--foreground", "--force", f"--socket={home}/munge.socket", *files)
        _wait_until((home / "munge.socket").exists, log)
        start(*AS_LOCALHOST, "slurmctld", "-D")
        start(*AS_LOCALHOST, "slurmd", "-D")
        _wait_until(lambda: ask("sinfo", "--noheader", "--format=%t") == "idle", log)
        stack.callback(ask, "scancel", "--partition=main")
        yield config


def _wait_until(ready: Callable[[], bool], log: Path) -> None:
    deadline = time.monotonic() + 90
    while not ready():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Slurm did not start:\n{log.read_text()}")
        time.sleep(0.2)
