"""Timing whole processes."""

import platform
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

# A child's peak memory starts at its parent's, so a bare interpreter starts the command.
_STOPWATCH = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
sys.exit(status != 0)
"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.wall:.2f} / {self.cpu:.2f} / {self.megabytes:.0f}"


def measure(command: list[object], folder: Path, *, runs: int = 5, budget: float = 4) -> Cost:
    """The median of `runs` runs by wall time, or of as many as start within `budget` seconds."""
    costs: list[Cost] = []
    while len(costs) < runs and sum(cost.wall for cost in costs) < budget:
        stopwatch = [sys.executable, "-S", "-c", _STOPWATCH, *map(str, command)]
        done = subprocess.run(stopwatch, cwd=folder, capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"{command} failed: {done.stderr}")
        costs.append(Cost(*map(float, done.stdout.split()[-3:])))
    return sorted(costs)[len(costs) // 2]


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    names = re.findall(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else []
    processor = f"{len(names)} cores of {names[0]}" if names else platform.machine()
    return f"{processor}, {platform.system()}, Python {platform.python_version()}"
