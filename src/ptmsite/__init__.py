"""Find post-translational modification sites in protein sequences."""

from typing import TYPE_CHECKING, Any

from ptmsite.errors import DataError

if TYPE_CHECKING:
    from ptmsite.api import classify, dedupe, evaluate, features, load_model, predict, train, validate, windows

__version__ = "0.1.0"
__all__ = [
    "DataError",
    "classify",
    "dedupe",
    "evaluate",
    "features",
    "load_model",
    "predict",
    "train",
    "validate",
    "windows",
]


def __getattr__(name: str) -> Any:
    """Import the API on first use: it needs pandas, which the scripts do without."""
    if name not in __all__:
        raise AttributeError(f"module 'ptmsite' has no attribute {name!r}")
    from ptmsite import api

    return getattr(api, name)
