"""The wrappers keep in step with the package. No engine is needed."""

import re
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from packaging.requirements import Requirement

import ptmsite

ROOT = Path(__file__).resolve().parent.parent
STEPS = sorted(path.name.removeprefix("ptmsite-") for path in ROOT.glob("bin/ptmsite-*"))
IMAGE_TAG = r"localhost/ptmsite:([\w.]*\w)"


@pytest.mark.parametrize(
    ("file", "pattern"),
    [
        ("CITATION.cff", r"(?m)^version: (.+)"),
        ("galaxy_tools/macros.xml", r'name="@TOOL_VERSION@">(.+?)<'),
        ("nextflow.config", r"\bversion = '(.+?)'"),
        ("containers/Dockerfile", r'image\.version="(.+?)"'),
        ("containers/ptmsite.def", r"image\.version (.+)"),
    ],
)
def test_version_is_the_packages(file, pattern):
    assert re.findall(pattern, (ROOT / file).read_text()) == [ptmsite.__version__]


def test_image_is_named_with_the_packages_version():
    patterns = ["*.md", "*.json", "*.config", "Makefile", "conf/*", "containers/*.sh", "docs/*.md", "modules/**/*.nf"]
    texts = [path.read_text() for pattern in patterns for path in ROOT.glob(pattern)]
    assert {tag for text in texts for tag in re.findall(IMAGE_TAG, text)} == {ptmsite.__version__}


def test_every_script_has_a_galaxy_tool():
    tools = {path.name: ElementTree.parse(path).getroot() for path in ROOT.glob("galaxy_tools/ptmsite_*.xml")}
    assert sorted(tools) == [f"ptmsite_{step}.xml" for step in STEPS]
    for step in STEPS:
        tool = tools[f"ptmsite_{step}.xml"]
        assert (tool.get("id"), tool.get("version")) == (f"ptmsite_{step}", "@TOOL_VERSION@+galaxy@VERSION_SUFFIX@")
        assert f"@PTMSITE@-{step}" in tool.findtext("command")


def test_every_script_has_a_nextflow_module():
    modules = {path.parent.name: path.read_text() for path in ROOT.glob("modules/ptmsite/*/main.nf")}
    assert sorted(modules) == STEPS
    assert [step for step in STEPS if f"ptmsite-{step}" not in modules[step]] == []


def galaxy_requirements():
    return {
        item.text: item.get("version")
        for item in ElementTree.parse(ROOT / "galaxy_tools/macros.xml").iter("requirement")
    }


def test_galaxy_requires_the_packages_dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    needed = {
        item.name: item.specifier
        for item in map(Requirement, [*project["dependencies"], f"python{project['requires-python']}"])
    }
    del needed["pandas"]  # only the Python API imports it
    declared = galaxy_requirements()
    assert sorted(declared) == sorted(needed)
    assert [name for name, version in declared.items() if version not in needed[name]] == []


def test_galaxy_and_nextflow_pin_the_same_versions():
    pins = yaml.safe_load((ROOT / "containers/environment.yml").read_text())["dependencies"]
    assert galaxy_requirements() == dict(pin.split("=") for pin in pins)
