"""PTM definitions, which are data."""

import math
import re
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from ptmsite.alphabet import AMINO_ACIDS
from ptmsite.errors import DataError, quoted
from ptmsite.files import PathLike, name_of, open_text

BUILT_IN = Path(__file__).with_name("ptms.yaml")


@dataclass(frozen=True)
class PTM:
    name: str
    residue: str
    mass: float | None = None  # monoisotopic shift
    psi_mod: str | None = None
    psi_mod_name: str | None = None
    unimod: str | None = None
    unimod_name: str | None = None
    uniprot_name: str | None = None  # the name that exports write
    uniprot_synonyms: tuple[str, ...] = ()  # further names that count as this PTM in a UniProt file
    max_fpr: float = 0.001  # the share of background candidates that a model may call, where training chooses


def load_ptms(path: PathLike | None = None) -> dict[str, PTM]:
    """The built-in PTMs, and those of the user's YAML file, which win."""
    return _read(BUILT_IN) | (_read(path) if path else {})


def get_ptm(name: str, path: PathLike | None = None) -> PTM:
    ptms = load_ptms(path)
    if name.lower() not in ptms:
        raise DataError(f"unknown PTM {quoted(name)}; choose from {', '.join(ptms)}, or define it with --ptm-file")
    return ptms[name.lower()]


def define(name: str, definition: Any) -> PTM:
    """A checked PTM from its fields, as YAML or a model file holds them."""
    if not re.fullmatch(r"\w[\w.-]{0,63}", name, re.ASCII):
        raise ValueError("use only letters, digits and _ . - in a name")
    if not isinstance(definition, dict):
        raise ValueError("give its fields, such as 'residue: S', indented below its name")
    known = [field.name for field in fields(PTM)][1:]
    values = {key.lower(): value for key, value in definition.items() if value not in (None, "")}
    synonyms = values.pop("uniprot_synonyms", [])
    synonyms = [synonyms] if isinstance(synonyms, str) else synonyms
    for key, value in [*values.items(), *(("uniprot_synonyms", synonym) for synonym in synonyms)]:
        if key not in known:
            raise ValueError(f"unknown field {quoted(key)}; choose from {', '.join(known)}")
        if isinstance(value, list | dict):
            raise ValueError(f"{key} takes one value")
    values["residue"] = values.get("residue", "").upper()
    if values["residue"] not in set(AMINO_ACIDS):
        raise ValueError("residue must be one amino acid's letter; define a PTM for each residue")
    for key in values.keys() & {"mass", "max_fpr"}:
        values[key] = _number(key, values[key])
    if not 0 < values.get("max_fpr", 1) <= 1:
        raise ValueError("max_fpr must be above 0 and at most 1")
    return PTM(name.lower(), uniprot_synonyms=tuple(synonyms), **values)


def _number(key: str, value: Any) -> float:
    try:
        if math.isfinite(number := float(value)):
            return number
    except ValueError:
        pass
    raise ValueError(f"{key} {quoted(value)} is not a number; write it like 0.25")


def _read(path: PathLike) -> dict[str, PTM]:
    import yaml  # a model carries its PTM, so prediction is spared this import

    try:
        with open_text(path) as text:
            document = yaml.load(text, yaml.BaseLoader)  # every value stays text
    except yaml.YAMLError as error:
        place = f", line {mark.line + 1}" if (mark := getattr(error, "problem_mark", None)) else ""
        raise DataError(f"{name_of(path)}{place}: not valid YAML; check indents and colons, and use UTF-8") from error
    if not isinstance(document, dict):
        raise DataError(f"{name_of(path)}: no PTM found; write a name and a colon, then 'residue: S' indented below")
    ptms = {}
    for name, definition in document.items():
        try:
            ptms[name.lower()] = define(name, definition)
        except ValueError as error:
            raise DataError(f"{name_of(path)}, PTM {quoted(name)}: {error}") from error
    return ptms
