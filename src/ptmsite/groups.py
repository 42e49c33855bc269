"""Protein families, for validation that never tests on a homologue of a training protein."""

from collections.abc import Iterable, Sequence

import polars as pl

from ptmsite.errors import quoted
from ptmsite.files import PathLike
from ptmsite.proteins import accession
from ptmsite.tables import Table, read_table


def read_groups(path: PathLike) -> Table:
    """A cluster table as MMseqs2 writes it, or a table whose header names `protein`, and `group` or `family`."""
    table = read_table(path, ["protein"], headerless=["group", "protein"])
    named = table.frame["protein"].is_not_null().to_numpy()
    return table.filter(named.cumsum() > 0) if named.any() else table  # lines above the first pair are a title


class Groups:
    """Each protein's group, and its fold where a table gives one. An unlisted protein is a group of its own."""

    def __init__(self, tables: Iterable[Table] = ()) -> None:
        self.entries: dict[str, tuple[str, str | None]] = {}
        self.has_folds = False
        self.asked = self.matched = 0
        for table in tables:
            self.has_folds |= "fold" in table
            groups = table.text("family" if "family" in table and "group" not in table else "group")
            folds = table.frame["fold"] if "fold" in table else [None] * len(table)
            for row, (name, group, fold) in enumerate(zip(table.text("protein"), groups, folds, strict=True)):
                if self.entries.setdefault(accession(name), (group, fold))[0] != group:
                    table.fail(row, f"protein {quoted(name)} is in two groups; put the group first, then the member")

    def columns(self, ids: Sequence[str]) -> pl.DataFrame:
        """A row for each protein."""
        found = [self.entries.get(accession(name)) for name in ids]
        self.asked += len(found)
        self.matched += len(found) - found.count(None)
        rows = [entry or (name, None) for name, entry in zip(ids, found, strict=True)]
        frame = pl.DataFrame(rows, schema={"group": pl.String, "fold": pl.String}, orient="row")
        return frame if self.has_folds else frame.drop("fold")
