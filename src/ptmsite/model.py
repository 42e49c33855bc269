"""A trained model, and its file: plain arrays and JSON in a NumPy archive."""

import hashlib
import io
import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from ptmsite import __version__, methods
from ptmsite.alphabet import Array, Floats
from ptmsite.calibration import Calibration
from ptmsite.errors import DataError, quoted
from ptmsite.files import PathLike, name_of, open_input, open_output
from ptmsite.ptms import PTM, define
from ptmsite.sites import Sites
from ptmsite.tables import DECIMALS

FORMAT = 1
MAX_BYTES = 200_000_000
SHIPPED = Path(__file__).with_name("models")
SHIPPED_PTMS = ("hydroxyproline", "hydroxylysine", "sulfotyrosine")


@dataclass(frozen=True, eq=False)
class Model:
    """All that scoring needs. A site is called if its score is at least `threshold`."""

    name: str
    method: str
    ptm: PTM
    parameters: dict[str, Array]
    threshold: float
    calibration: Calibration | None  # None if trained without background
    training: dict[str, Any]  # a summary of the training data

    def score(self, sites: Sites) -> Floats:
        """Scores, rounded as they are printed, so that a table's calls follow from its scores."""
        if not len(sites):
            return np.empty(0)
        return np.round(methods.get_method(self.method).score(self.parameters, sites), DECIMALS)

    def fpr(self, scores: Floats) -> Floats:
        """NaN without a calibration."""
        return self.calibration.fpr(scores) if self.calibration else np.full(len(scores), np.nan)

    def with_max_fpr(self, max_fpr: float | None) -> "Model":
        """The same model, calling the sites whose fpr is at most `max_fpr`."""
        if max_fpr is None:
            return self
        if not 0 < max_fpr <= 1:
            raise DataError("max_fpr must be above 0 and at most 1")
        if not self.calibration:
            raise DataError(
                f"the {self.method} model for {self.ptm.name} was trained without background, so it has no fpr; "
                "leave out --max-fpr, or train on windows made with --background"
            )
        return replace(self, threshold=self.calibration.threshold(max_fpr))

    def save(self, path: PathLike) -> None:
        about = {
            "format": FORMAT,
            "ptmsite": __version__,
            "name": self.name,
            "method": self.method,
            "ptm": asdict(self.ptm),
            "threshold": self.threshold,
            "training": self.training,
        }
        arrays: dict[str, Any] = {f"parameters.{name}": values for name, values in self.parameters.items()}
        if self.calibration:
            arrays |= {"calibration.scores": self.calibration.scores, "calibration.shares": self.calibration.shares}
        archive = io.BytesIO()
        np.savez_compressed(archive, about=json.dumps(about | {"checksum": checksum(arrays)}).encode(), **arrays)
        with open_output(path) as output:
            output.write(archive.getvalue())


def checksum(arrays: dict[str, Array]) -> str:
    digest = hashlib.sha256()
    for name, values in sorted(arrays.items()):
        digest.update(f"{name} {values.dtype.str} {values.shape}".encode() + values.tobytes())
    return digest.hexdigest()


def load_model(path: PathLike) -> Model:
    """Open a model file. Nothing in it is ever run."""
    with open_input(path) as stream:
        content = stream.read(MAX_BYTES)
    try:
        with np.load(io.BytesIO(content), allow_pickle=False) as archive:
            if sum(member.file_size for member in archive.zip.infolist()) > MAX_BYTES:
                raise ValueError("too large")
            arrays = dict(archive)
        about = json.loads(arrays.pop("about").item())
        if about["format"] > FORMAT or about["method"] not in methods.NAMES:
            raise DataError(f"{name_of(path)}: made by a newer ptmsite ({quoted(about['ptmsite'])}); upgrade to use it")
        return _assemble(about, arrays)
    except DataError:
        raise
    except Exception as error:  # zip, zlib, NumPy and JSON each fail in their own ways
        raise DataError(f"{name_of(path)}: damaged, or not a ptmsite model; make one with ptmsite-train") from error


def shipped_model(ptm: str, method: str | None = None) -> Model:
    method = method or methods.DEFAULT
    methods.get_method(method)
    if ptm.lower() not in SHIPPED_PTMS:
        raise DataError(f"no model ships for {quoted(ptm)}; choose from {', '.join(SHIPPED_PTMS)}, or give --model")
    return load_model(SHIPPED / f"{method}-{ptm.lower()}.npz")


def _assemble(about: dict[str, Any], arrays: dict[str, Array]) -> Model:
    if about["checksum"] != checksum(arrays):
        raise ValueError("the arrays have changed")
    ptm = define(about["ptm"].pop("name"), about["ptm"])
    calibration = None
    if "calibration.scores" in arrays:
        calibration = Calibration(arrays.pop("calibration.scores"), arrays.pop("calibration.shares"))
    parameters = {name.removeprefix("parameters."): values for name, values in arrays.items()}
    threshold = float(about["threshold"])
    return Model(str(about["name"]), about["method"], ptm, parameters, threshold, calibration, about["training"])
