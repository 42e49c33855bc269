"""What a report says, gathered in one pass over the predictions and one over the FASTA."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np
import polars as pl

from ptmsite import alphabet
from ptmsite.alphabet import Array, Codes, around
from ptmsite.calls import FLANK, Calls, Rows, Track, window_centres
from ptmsite.errors import DataError, quoted
from ptmsite.metrics import Tally, tally_models
from ptmsite.proteins import Proteins
from ptmsite.summary import Summary
from ptmsite.tables import Table

MAX_PROTEINS = 4000  # more than a page has room for
_MAX_NAMED = 20  # proteins without calls


@dataclass(eq=False)
class Result:
    """The counts of one track. Calls and rows leave out the background."""

    track: Track
    calls: int = 0
    rows: int = 0
    proteins: int = 0
    background_calls: int = 0
    background_rows: int = 0
    candidates: int | None = None
    fpr: float | None = None  # the share of unmodified candidates that would be called
    threshold: float | None = None
    tally: Tally | None = None
    letters: Array = field(default_factory=lambda: np.zeros((2 * FLANK + 1, alphabet.SIZE), int))

    @property
    def by_chance(self) -> float | None:
        return None if self.fpr is None or self.candidates is None else self.fpr * self.candidates

    @property
    def residue(self) -> str | None:
        return alphabet.LETTERS[self.letters[FLANK].argmax()] if self.letters.any() else None

    def count_letters(self, windows: Codes) -> None:
        cells = windows + np.arange(2 * FLANK + 1) * alphabet.SIZE
        self.letters += np.bincount(cells.ravel(), minlength=self.letters.size).reshape(self.letters.shape)


@dataclass(frozen=True, eq=False)
class Protein:
    number: int  # its place in the FASTA
    id: str
    description: str
    sequence: str
    sites: pl.DataFrame


class Findings:
    """A result for each track, and the proteins with the strongest calls. Memory does not grow with the calls."""

    def __init__(self, predictions: Iterable[Table], proteins: Iterable[Proteins], summary: Summary | None) -> None:
        self.results: list[Result] = []  # by track number
        self.proteins: list[Protein] = []  # strongest first
        self.without_calls: list[str] = []  # the first few
        self.searched = self.residues = self.with_calls = self.placed_calls = 0
        self.version = str(summary.get("ptmsite")) if summary else None
        self._best = pl.DataFrame(schema={"track": pl.Int64, "protein": pl.String, "score": pl.Float64})
        self._composition = np.zeros(alphabet.SIZE, int)
        with Calls() as calls:
            for (ptm, model), tally in tally_models(self._labelled(predictions, calls)).items():
                self.results[calls.tracks[Track(ptm, model)]].tally = tally
            ranks = self._ranks()
            for batch, sites in calls.match(proteins):
                self._count_proteins(batch, sites)
                self._keep(batch, sites, ranks)
                self.searched += len(batch)
        self.proteins.sort(key=lambda protein: ranks[protein.id])
        if summary:
            self._apply(summary, calls.source)
        else:
            self._estimate_candidates()

    def name_of(self, result: Result) -> str:
        """The PTM's name, with the model's if the PTM has several."""
        ptm, model = result.track.ptm, result.track.model
        return ptm if sum(other.track.ptm == ptm for other in self.results) == 1 else f"{ptm} ({model})"

    def _labelled(self, predictions: Iterable[Table], calls: Calls) -> Iterator[Table]:
        """Count every batch, and pass on its labelled rows."""
        for table in predictions:
            rows = calls.add(table)
            self.results += map(Result, list(calls.tracks)[len(self.results) :])
            self._count_rows(rows)
            if "label" in table:
                yield table.filter(table.frame["label"].is_not_null().to_numpy())

    def _count_rows(self, rows: Rows) -> None:
        for number in np.unique(rows.track):
            result, mine = self.results[number], rows.track == number
            result.rows += int((mine & ~rows.background).sum())
            result.calls += int((mine & rows.call & ~rows.background).sum())
            result.background_rows += int((mine & rows.background).sum())
            result.background_calls += int((mine & rows.call & rows.background).sum())
            if (bare := mine & rows.call & ~rows.placed & ~rows.background).any():
                result.count_letters(window_centres(rows.table.filter(bare)))
        called = rows.table.filter(keep := rows.call & rows.placed)
        scores = pl.DataFrame(
            {"track": rows.track[keep], "protein": called.text("protein"), "score": called.numbers("score")}
        )
        best = pl.concat([self._best, scores]).group_by("track", "protein").max()
        self._best = best.sort("score", "protein", descending=[True, False]).group_by("track").head(MAX_PROTEINS)

    def _ranks(self) -> dict[str, int]:
        """Proteins by their best score. The tracks take turns, since their scores cannot be compared."""
        ranked = self._best.with_columns(rank=pl.int_range(pl.len()).over("track")).sort("rank", "protein")
        return {name: rank for rank, name in enumerate(ranked["protein"].unique(maintain_order=True)[:MAX_PROTEINS])}

    def _count_proteins(self, proteins: Proteins, sites: pl.DataFrame) -> None:
        self.residues += int(proteins.lengths.sum())
        self._composition += np.bincount(proteins.codes, minlength=alphabet.SIZE)
        self.with_calls += sites["index"].n_unique()
        self.placed_calls += len(sites)
        if room := _MAX_NAMED - len(self.without_calls):
            self.without_calls += [proteins.ids[i] for i in np.setdiff1d(range(len(proteins)), sites["index"])[:room]]
        for (number,), rows in sites.partition_by("track", as_dict=True).items():
            result = self.results[int(str(number))]
            result.proteins += rows["index"].n_unique()
            result.count_letters(around(proteins.codes, rows["offset"].to_numpy(), FLANK))
            if rows["fpr"].count():
                result.fpr = max(result.fpr or 0, float(np.nanmax(rows["fpr"].to_numpy())))

    def _keep(self, proteins: Proteins, sites: pl.DataFrame, ranks: dict[str, int]) -> None:
        wanted = [index for index in sites["index"].unique().to_list() if proteins.ids[index] in ranks]
        for rows in sites.filter(pl.col("index").is_in(wanted)).partition_by("index"):
            index = rows["index"][0]
            name, sequence = proteins.ids[index], proteins.sequences[index].decode()
            description = proteins.headers[index].removeprefix(name).strip()
            self.proteins.append(Protein(self.searched + index, name, description, sequence, rows))

    def _apply(self, summary: Summary, source: str) -> None:
        """Take what the table cannot tell from the run's summary, if it is this table's."""
        entries = {Track(ptm, entry["model"]): entry for ptm, entry in summary["ptms"].items()}
        for result in self.results:
            if result.track.model is None:  # the table has lost that column
                result.track = next((track for track in entries if track.ptm == result.track.ptm), result.track)
        in_table = {result.track for result in self.results}
        self.results += [Result(track) for track in entries if track not in in_table]
        for result in self.results:
            entry = entries.get(result.track)
            if not entry or entry["calls"] != result.calls + result.background_calls:
                raise DataError(
                    f"{source}: its {quoted(result.track.ptm)} calls or model differ from the summary's; "
                    "give the summary of the same run, or leave out --summary if you changed the table"
                )
            result.candidates = entry["candidates"] - result.background_rows
            result.fpr, result.threshold = entry["fpr_at_threshold"], entry["threshold"]

    def _estimate_candidates(self) -> None:
        """A table of calls only is taken to cover the whole FASTA."""
        all_sites = any(result.rows > result.calls for result in self.results)
        for result in self.results:
            if all_sites:
                result.candidates = result.rows
            elif result.residue and result.proteins and not result.tally:
                result.candidates = int(self._composition[alphabet.LETTERS.index(result.residue)])
            if result.background_rows:
                result.fpr = result.background_calls / result.background_rows
