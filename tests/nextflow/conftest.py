import os

import pytest
from checkout import Checkout, path_without_ptmsite
from nextflow_engine import PARSERS, ROOT


@pytest.fixture
def checkout(tmp_path, program):
    """A copy of the project, as after `make install`."""
    program("java")
    copy = Checkout(tmp_path / "my ptmsite", {**os.environ, "PATH": path_without_ptmsite()})
    (copy.path / ".venv").symlink_to(ROOT / ".venv")
    return copy


@pytest.fixture(params=PARSERS)
def parser(request):
    return request.param
