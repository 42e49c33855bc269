"""GFF3: a feature for each called site."""

import re
from typing import BinaryIO

import polars as pl

from ptmsite.export.parts import Batches, Tracks, for_track, joined, text_of, unimod_accession
from ptmsite.ptms import PTM
from ptmsite.tables import DECIMALS

NAMES_MODELS = True
TYPE = "post_translationally_modified_region"  # UniProt's "Modified residue" is no Sequence Ontology term

_NOT_IN_SEQID = re.compile(r"[^a-zA-Z0-9.:^*$@!+_?|-]")
_NOT_IN_VALUE = re.compile(r"[\x00-\x1f\x7f%;=&,]")


def write(output: BinaryIO, batches: Batches, tracks: Tracks) -> None:
    output.write(b"##gff-version 3\n")
    attributes = for_track([_attributes(ptm, model) for ptm, model in tracks])
    seqid, position = pl.col("seqid"), pl.col("position")
    score, fpr = (pl.col(name).round(DECIMALS).cast(pl.Decimal(None, DECIMALS)) for name in ("score", "fpr"))
    region = pl.when(pl.col("index").is_first_distinct()).then(
        joined("##sequence-region ", seqid, " 1 ", pl.col("end"), "\n")
    )
    columns = (seqid, f"\tptmsite\t{TYPE}\t", position, "\t", position, "\t", score, "\t.\t.\t", attributes)
    for proteins, sites in batches:
        seqids = pl.Series([_escape(name, _NOT_IN_SEQID) for name in proteins.ids], dtype=pl.String)
        sites = sites.with_columns(seqid=seqids.gather(sites["index"]), end=proteins.lengths[sites["index"].to_numpy()])
        output.write(text_of(sites, region, *columns, joined(";fpr=", fpr), "\n"))


def _attributes(ptm: PTM, model: str | None) -> str:
    values = {
        "Name": ptm.name,
        "Ontology_term": ptm.psi_mod,
        "Dbxref": ptm.unimod and unimod_accession(ptm),
        "residue": ptm.residue,
        "mass_shift": None if ptm.mass is None else str(ptm.mass),
        "model": model,
    }
    return ";".join(f"{key}={_escape(value, _NOT_IN_VALUE)}" for key, value in values.items() if value)


def _escape(text: str, forbidden: re.Pattern[str]) -> str:
    return forbidden.sub(lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode()), text)
