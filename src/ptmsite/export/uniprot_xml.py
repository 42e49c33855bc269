"""XML in UniProt's style, as MetaMorpheus reads it: every protein, with a feature for each called site."""

import logging
from typing import BinaryIO

import polars as pl

from ptmsite.export.parts import Batches, Tracks, for_track, joined, per_protein, protein_columns, text_of

log = logging.getLogger(__name__)

NAMES_MODELS = False

_START = b'<?xml version="1.0" encoding="UTF-8"?>\n<uniprot xmlns="http://uniprot.org/uniprot">\n'
_PREDICTED = '  <evidence type="ECO:0000256" key="1"/>\n'  # a sequence model's match, asserted automatically
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
_NOT_IN_XML = r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"


def write(output: BinaryIO, batches: Batches, tracks: Tracks) -> None:
    for ptm, _ in tracks:
        if not ptm.uniprot_name:
            log.warning("%s has no uniprot_name in its definition, so a search engine may not know it", ptm.name)
    feature = joined(
        '  <feature type="modified residue" description="',
        _escaped(for_track([ptm.uniprot_name or ptm.name for ptm, _ in tracks])),
        '" evidence="1"><location><position position="',
        pl.col("position"),
        '"/></location></feature>\n',
    )
    identifier, description = _escaped(pl.col("id")), _escaped(pl.col("description"))
    entry = (
        joined(
            '<entry dataset="ptmsite">\n  <accession>', identifier, "</accession>\n  <name>", identifier, "</name>\n"
        ),
        joined("  <protein><recommendedName><fullName>", description, "</fullName></recommendedName></protein>\n"),
        joined(pl.col("features"), _PREDICTED),
        joined('  <sequence length="', pl.col("length"), '">', pl.col("sequence"), "</sequence>\n</entry>\n"),
    )
    output.write(_START)
    for proteins, sites in batches:
        output.write(
            text_of(protein_columns(proteins).with_columns(features=per_protein(proteins, sites, feature)), *entry)
        )
    output.write(b"</uniprot>\n")


def _escaped(text: pl.Expr) -> pl.Expr:
    return text.str.replace_all(_NOT_IN_XML, "\ufffd").str.replace_many(list(_ENTITIES), list(_ENTITIES.values()))
