"""Where a protein goes: its membrane segments, and a frozen model of signal peptides, anchors and composition."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from ptmsite.alphabet import OTHER, SIZE, Array, Floats, Indices
from ptmsite.context import trees
from ptmsite.context.residues import HYDROPATHY, INSERTION, VOLUME, among, members, running_sums
from ptmsite.log_odds import logistic
from ptmsite.proteins import Proteins

VERSION = 1  # of the shipped location model; a retrained one takes the next number
PATH = Path(__file__).parent.parent / "models" / f"location-{VERSION}.npz"
OUTPUTS = ("secretion", "extracellular")
SIGNAL = 30  # a hydrophobic segment that is centred within so many residues is a signal peptide or a signal anchor

_HEAD = 64  # the residues that are searched for a signal
_SEGMENT, _SEGMENT_HYDROPATHY = 19, 300
_AT_CLEAVAGE = 3 * among("A") + 3 * among("AGS") + 2 * among("CT") + among("PQ")
_BEFORE_CLEAVAGE = 2 * among("AV") + 2 * among("AVSTCG") + among("IL")


@dataclass(frozen=True)
class Survey:
    """What is measured once for a batch of proteins."""

    segments: Indices  # the offsets of membrane segments, signals too
    first_segment: Indices  # for each protein, the index of its first segment after the signal
    end_segment: Indices  # and of the first one past its end
    composition: Array  # a row for each letter: its share of each protein, in halves of a per cent
    features: Array  # a row for each input of the location model; the last rows are the composition


@cache
def shipped() -> dict[str, Array]:
    with np.load(PATH) as archive:
        return dict(archive)


def chances(model: dict[str, Array], found: Survey) -> dict[str, Floats]:
    """What each of the model's three sets of trees says of each protein."""
    log_odds = {name: trees.predict(part(model, name), found.features) for name in (*OUTPUTS, "microbial")}
    return {name: logistic(values / trees.UNIT) for name, values in log_odds.items()}


def predict(model: dict[str, Array], found: Survey) -> dict[str, Array]:
    """Each protein's chances in per cent. OUTPUTS are those of animals and plants: a microbe's envelope is neither.

    The hint that a protein is microbial is a rough one, so it is squared: only a strong one counts.
    """
    chance = chances(model, found)
    chance |= {name: chance[name] * (1 - chance["microbial"] ** 2) for name in OUTPUTS}
    return {name: np.rint(100 * values).astype(np.int16) for name, values in chance.items()}


def part(arrays: dict[str, Array], name: str) -> dict[str, Array]:
    """The arrays whose names begin with `name` and a dot, without that."""
    return {key.removeprefix(f"{name}."): values for key, values in arrays.items() if key.startswith(f"{name}.")}


def named(name: str, arrays: dict[str, Array]) -> dict[str, Array]:
    """The inverse of `part`."""
    return {f"{name}.{key}": values for key, values in arrays.items()}


def survey(proteins: Proteins) -> Survey:
    starts, lengths = proteins.starts, proteins.lengths
    hydropathy = running_sums(HYDROPATHY.take(proteins.codes), _SEGMENT)
    inside = np.flatnonzero(hydropathy >= _SEGMENT_HYDROPATHY)
    segments = inside[np.diff(inside, prepend=-_SEGMENT) > _SEGMENT // 2 + 1] + _SEGMENT // 2
    after_signal, ends = starts + np.minimum(lengths, SIGNAL), starts + lengths
    first, end = np.searchsorted(segments, after_signal), np.searchsorted(segments, ends)
    strongest = np.maximum.reduceat(hydropathy, np.column_stack([after_signal, ends]).ravel())[::2]
    composition = _composition(proteins)
    whole = [
        np.minimum(end - first, 99),
        strongest,
        np.minimum(lengths, 9999),
        *_peptide_features(proteins),
        *composition,
    ]
    return Survey(segments, first, end, composition, np.array([*_signal_features(proteins), *whole], np.int16))


def _composition(proteins: Proteins) -> Array:
    cells = np.repeat(np.arange(0, len(proteins) * SIZE, SIZE), proteins.lengths + proteins.margin)
    cells += proteins.codes[proteins.margin :]
    counts = np.bincount(cells, minlength=len(proteins) * SIZE).reshape(-1, SIZE)[:, :OTHER]
    return (counts.T * 200 / (proteins.lengths + 5)).astype(np.int16)


def _signal_features(proteins: Proteins) -> list[Array]:
    """The most hydrophobic core near the N-terminus, and what lies before, in and after it."""
    place = np.arange(_HEAD)[:, None]
    head = proteins.codes.take(proteins.starts + place, mode="clip")
    head[place >= proteins.lengths] = OTHER
    insertion, hydropathy = INSERTION.take(head), HYDROPATHY.take(head[:40])
    core, core_at = _peak(running_sums(insertion[:40], 9))
    rows = [core, core_at, *_peak(running_sums(insertion, 19)), running_sums(insertion[:40], 15).max(axis=0)]
    rows += [running_sums(hydropathy, width).max(axis=0) for width in (7, 12)]
    from_core = head.take((core_at + place[:30]) * len(proteins) + np.arange(len(proteins)))
    before_core = np.where(place[:32] < core_at, head[:32], OTHER)
    for letters in ("KR", "DE", "L", "A", "ST", "C", "GP"):
        stretches = [members(before_core, letters), *np.split(members(from_core, letters), [9, 17])]
        rows += [stretch.sum(axis=0, dtype=np.uint8) for stretch in stretches]
    cleavage = _AT_CLEAVAGE.take(from_core[11:22]) + _BEFORE_CLEAVAGE.take(from_core[9:20])
    return [*rows, cleavage.max(axis=0), members(head[0], "M")]


def _peptide_features(proteins: Proteins) -> list[Array]:
    """What tells a natural peptide from a chance piece: how it begins and ends, and a whole cysteine framework."""
    starts, ends = proteins.starts, proteins.starts + proteins.lengths
    cysteines = proteins.find("C")
    first, end = np.searchsorted(cysteines, starts), np.searchsorted(cysteines, ends)
    cysteines = np.concatenate([[-99], cysteines, [len(proteins.codes) + 99]])
    doubles = np.append(0, np.cumsum(np.diff(cysteines) == 1))
    count = end - first
    to_first, from_last = (
        np.where(count > 0, gap, 99) for gap in (cysteines[first + 1] - starts, ends - cysteines[end])
    )
    rows = [count, count % 2, doubles[end] - doubles[first], to_first, from_last, np.maximum(to_first, from_last)]
    termini = proteins.codes[np.array([starts, starts + 1, ends - 2, ends - 1])]
    return [*np.minimum(rows, 99), *HYDROPATHY[termini], *VOLUME[termini]]


def _peak(values: Array) -> tuple[Array, Array]:
    """Each column's highest value, and its first row."""
    highest = (values * np.int32(_HEAD) - np.arange(len(values), dtype=np.int32)[:, None]).max(axis=0)
    return -(-highest // _HEAD), -highest % _HEAD
