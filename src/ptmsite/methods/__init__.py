"""The interface of a method. Each module in this folder is one method, named after its file."""

from __future__ import annotations

import importlib
import pkgutil
from typing import TYPE_CHECKING, Protocol, cast

from ptmsite.errors import DataError, quoted

if TYPE_CHECKING:
    from ptmsite.alphabet import Array, Floats
    from ptmsite.sites import Labels, Sites

NAMES = [module.name for module in pkgutil.iter_modules(__path__)]
DEFAULT = "context"


class Method(Protocol):
    """What a method's module defines. Its parameters are plain arrays, which `ptmsite.model` saves and loads.

    A module may also define `jackknife(sites, labels) -> scores`, an exact shortcut for leaving out each site.
    """

    FLANK: int  # the residues that it needs on each side of a site
    COLUMNS: tuple[str, ...]  # the names of its features
    EXPLAIN: tuple[str, ...]  # the features that tell a user what lies behind a call
    NEEDS_PROTEINS: bool  # whether features need `Sites.proteins`, or ready-made `Sites.columns`
    THRESHOLD: float | None  # the least score of a call; None lets training choose
    MAX_REFITS: int  # the most sites for a jackknife that refits for each

    def features(self, sites: Sites, parameters: dict[str, Array] | None = None) -> dict[str, Array]:
        """A column for each of COLUMNS."""

    def fit(self, sites: Sites, labels: Labels, seed: int) -> dict[str, Array]:
        """Parameters learned from sites of both classes."""

    def score(self, parameters: dict[str, Array], sites: Sites) -> Floats:
        """A score in 0..1 for each site, which does not depend on the other sites."""


def get_method(name: str) -> Method:
    if name not in NAMES:
        raise DataError(f"unknown method {quoted(name)}; choose from {', '.join(NAMES)}")
    return cast(Method, importlib.import_module(f"{__name__}.{name}"))
