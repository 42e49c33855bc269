"""PEFF 1.0, the PSI's extended FASTA: every protein, with its called sites in the header."""

import logging
import shutil
import string
import tempfile
from collections.abc import Sequence
from typing import BinaryIO
from urllib.parse import quote

import polars as pl

from ptmsite import __version__
from ptmsite.export.parts import (
    Batches,
    Tracks,
    for_track,
    joined,
    per_protein,
    protein_columns,
    text_of,
    unimod_accession,
)
from ptmsite.ptms import PTM

log = logging.getLogger(__name__)

NAMES_MODELS = False
PREFIX = "pt"

_IN_MEMORY = 4 << 20  # bytes
_PAIRED = r"^[^()]*(?:\([^()]*\)[^()]*)*$"


def write(output: BinaryIO, batches: Batches, tracks: Tracks) -> None:
    terms = pl.DataFrame(
        [_term(ptm) for ptm, _ in tracks], dict.fromkeys(["key", "accession", "name"], str), orient="row"
    )
    ends = terms.select(joined("|", _escaped(pl.col("accession")), "|", _escaped(pl.col("name")), ")")).to_series()
    item = joined("(", pl.col("position"), for_track(ends.to_list()))
    keys = {key: (terms["key"] == key).arg_true().to_list() for key in terms["key"].unique().sort()}
    count = 0
    with tempfile.SpooledTemporaryFile(_IN_MEMORY) as entries:  # the header states their number
        for proteins, sites in batches:
            count += len(proteins)
            frame = protein_columns(proteins).with_columns(
                _identifiers(proteins.ids),
                *(
                    per_protein(proteins, sites.filter(pl.col("track").is_in(numbers)), item).alias(key)
                    for key, numbers in keys.items()
                ),
            )
            header: list[pl.Expr | str] = [f">{PREFIX}:", pl.col("id"), " \\Length=", pl.col("length")]
            header += [joined(f" \\{key}=", pl.col(key)) for key in keys]
            header += [joined(" \\PName=", _escaped(pl.col("description")))]
            entries.write(text_of(frame, *header, "\n", pl.col("sequence"), "\n"))
        output.write(_file_header(count, tracks))
        entries.seek(0)
        shutil.copyfileobj(entries, output)


def _file_header(count: int, tracks: Tracks) -> bytes:
    models = ", ".join(sorted(quote(model) for _, model in tracks if model))
    lines = [
        "PEFF 1.0",
        "GeneralComment=The modified residues are predictions" + (f" of {models}" if models else ""),
        "//",
        "DbName=ptmsite",
        f"Prefix={PREFIX}",
        f"DbVersion={__version__}",
        "DbSource=ptmsite-export",
        f"NumberOfEntries={count}",
        "SequenceType=AA",
        "//",
    ]
    return "".join(f"# {line}\n" for line in lines).encode()


def _term(ptm: PTM) -> tuple[str, str, str]:
    """The key, accession and name from the best vocabulary that the PTM has."""
    if ptm.psi_mod:
        return "ModResPsi", ptm.psi_mod, ptm.psi_mod_name or ptm.name
    if ptm.unimod:
        return "ModResUnimod", unimod_accession(ptm), ptm.unimod_name or ptm.name
    log.warning("%s has no psi_mod or unimod in its definition, so a search engine will not know its mass", ptm.name)
    return "ModRes", "", ptm.name


def _identifiers(ids: Sequence[str]) -> pl.Series:
    """PEFF is ASCII, and a backslash opens a key."""
    names = pl.Series("id", ids, dtype=pl.String)
    odd = names.str.contains(r"[^!-~]").arg_true()
    if len(odd):
        names.scatter(odd, [quote(name, safe=string.punctuation) for name in names.gather(odd)])
    return names.str.replace_all("\\", "\\\\", literal=True)


def _escaped(field: pl.Expr) -> pl.Expr:
    text = field.str.replace_all(r"[^ -~]", "?").str.replace_all(r"[\\|]", r"\$0")
    return pl.when(text.str.contains(_PAIRED)).then(text).otherwise(text.str.replace_all(r"[()]", r"\$0"))
