"""A compact map for millions of protein IDs."""

from collections.abc import Hashable, Sequence

import numpy as np

from ptmsite.alphabet import Array, Flags


def hashed(items: Sequence[Hashable]) -> Array:
    """64-bit hashes, valid within this process."""
    return np.fromiter(map(hash, items), np.int64, len(items))


class HashMap:
    """Maps 64-bit keys to 64-bit values, a batch at a time, in 16 bytes an entry (a dict takes over 150).

    Entries are kept in sorted runs. Runs of like size are merged, so their number stays logarithmic.
    """

    def __init__(self) -> None:
        self._runs: list[tuple[Array, Array]] = []

    def get(self, keys: Array) -> tuple[Flags, Array]:
        """Whether each key is present, and its value if so."""
        found, values = np.zeros(len(keys), bool), np.zeros(len(keys), np.int64)
        for run_keys, run_values in self._runs:
            at = np.searchsorted(run_keys, keys).clip(max=len(run_keys) - 1)
            here = run_keys[at] == keys
            found |= here
            values[here] = run_values[at[here]]
        return found, values

    def setdefault(self, keys: Array, values: Array) -> tuple[Flags, Array]:
        """Store each key's first value. Returns which entries were new, and the value that each key now has."""
        distinct, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
        known, stored = self.get(distinct)
        fresh = first[~known]
        stored[~known] = values[fresh]
        if len(fresh):
            self._add(keys[fresh], values[fresh])
        new = np.zeros(len(keys), bool)
        new[fresh] = True
        return new, stored[inverse]

    def _add(self, keys: Array, values: Array) -> None:
        while self._runs and len(self._runs[-1][0]) <= 2 * len(keys):
            old_keys, old_values = self._runs.pop()
            at = np.searchsorted(old_keys, keys)
            keys, values = np.insert(old_keys, at, keys), np.insert(old_values, at, values)
        self._runs.append((keys, values))
