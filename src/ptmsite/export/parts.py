"""What the writers share. They build text a column at a time."""

from collections.abc import Iterable, Sequence

import polars as pl

from ptmsite.proteins import Proteins
from ptmsite.ptms import PTM

Batches = Iterable[tuple[Proteins, pl.DataFrame]]  # proteins and their calls, as Calls.match yields them
Tracks = Sequence[tuple[PTM, str | None]]  # the PTM and the model's name for each number in the column `track`


def protein_columns(proteins: Proteins) -> pl.DataFrame:
    """The id, description (null if there is none), length and sequence of each protein."""
    frame = pl.DataFrame(
        {
            "id": pl.Series(proteins.ids, dtype=pl.String),
            "header": pl.Series(proteins.headers or proteins.ids, dtype=pl.String),
            "length": proteins.lengths,
            "sequence": pl.Series(proteins.sequences, dtype=pl.Binary).cast(pl.String),
        }
    )
    description = pl.col("header").str.strip_prefix(pl.col("id")).str.strip_chars()
    return frame.with_columns(description=pl.when(description != "").then(description))


def for_track(texts: Sequence[str]) -> pl.Expr:
    """For each site, the text of its track."""
    return pl.lit(pl.Series(texts, dtype=pl.String)).gather(pl.col("track"))


def per_protein(proteins: Proteins, sites: pl.DataFrame, text: pl.Expr) -> pl.Series:
    """Each protein's site texts, joined; null for a protein without sites."""
    groups = sites.select("index", text=text).group_by("index").agg("text").sort("index")
    cells = pl.Series([None] * len(proteins), dtype=pl.String)
    return cells.scatter(groups["index"], groups["text"].list.join("")) if len(groups) else cells


def text_of(frame: pl.DataFrame, *parts: pl.Expr | str) -> bytes:
    """The rows as one text. A str is literal, and a part that is null is left out."""
    if frame.is_empty():
        return b""
    return frame.select(joined(*parts, ignore_nulls=True).str.join().cast(pl.Binary)).item()


def joined(*parts: pl.Expr | str, ignore_nulls: bool = False) -> pl.Expr:
    """The parts side by side. A str is literal, and a part that is null makes the whole null."""
    return pl.concat_str([pl.lit(part) if isinstance(part, str) else part for part in parts], ignore_nulls=ignore_nulls)


def unimod_accession(ptm: PTM) -> str:
    return f"UNIMOD:{(ptm.unimod or '').rpartition(':')[2]}"
