"""Programs that come from conda-forge, fetched with py-rattler so that the machine needs no conda of its own."""

import asyncio
import shutil
from pathlib import Path

import rattler

HOME = Path(__file__).resolve().parents[1] / ".engines" / "conda-programs"


def conda_program(name: str) -> Path:
    """The program `name` on PATH, or else conda-forge's package of that name, installed under .engines/."""
    if found := shutil.which(name):
        return Path(found)
    program = HOME / name / "bin" / name
    if not program.exists():
        asyncio.run(_install(name))
    return program


async def _install(name: str) -> None:
    packages = await rattler.solve(["conda-forge"], [name], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(packages, HOME / name, show_progress=False)
