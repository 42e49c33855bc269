"""Records kept on disk and fetched by key, so that a table in any order can be joined with a stream."""

import tempfile
from typing import Self

import numpy as np

from ptmsite.alphabet import Array, Indices

_IN_MEMORY = 4 << 20  # bytes


class RunFile:
    """Memory holds only the key and the start of each run of records: for a table in order, one run a protein."""

    def __init__(self, dtype: np.dtype[np.void]) -> None:
        self._dtype, self._size = dtype, 0
        self._file = tempfile.SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115
        self._runs: list[tuple[Array, Indices]] = [(np.empty(0, np.int64), np.empty(0, np.intp))]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def add(self, keys: Array, records: Array) -> None:
        starts = np.flatnonzero(np.diff(keys, prepend=~keys[:1]))
        self._runs.append((keys[starts], self._size + starts))
        self._file.write(records.tobytes())
        self._size += len(records)

    def finish(self) -> None:
        """End the adding, and begin the taking."""
        keys, starts = map(np.concatenate, zip(*self._runs, strict=True))
        self._runs.clear()
        self._bounds = np.append(starts, self._size)
        self._order = np.argsort(keys)
        self._keys = keys[self._order]
        self._taken = np.zeros(len(keys), bool)

    def take(self, keys: Array) -> tuple[Indices, Array]:
        """All records under the keys, and for each record the index of its key."""
        low, high = np.searchsorted(self._keys, keys), np.searchsorted(self._keys, keys, side="right")
        owners = np.repeat(np.arange(len(keys)), high - low)
        runs = self._order[np.arange(len(owners)) + (high - np.cumsum(high - low))[owners]]
        by_place = np.argsort(runs)
        owners, runs = owners[by_place], runs[by_place]
        self._taken[runs] = True
        return np.repeat(owners, self._bounds[runs + 1] - self._bounds[runs]), self._read(runs)

    def first_left(self) -> Array:
        """The first run that was never taken; empty if there is none."""
        return self._read(np.flatnonzero(~self._taken)[:1])

    def _read(self, runs: Indices) -> Array:
        """Neighbouring runs are read at once."""
        starts = self._bounds[runs[np.diff(runs, prepend=-2) != 1]] * self._dtype.itemsize
        stops = self._bounds[runs[np.diff(runs, append=-2) != 1] + 1] * self._dtype.itemsize
        parts = []
        for start, stop in zip(starts.tolist(), stops.tolist(), strict=True):
            self._file.seek(start)
            parts.append(self._file.read(stop - start))
        return np.frombuffer(b"".join(parts), self._dtype)
