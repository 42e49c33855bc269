"""The features of a site that its window holds. Here, a window is a column: row FLANK is the site."""

import numpy as np

from ptmsite.alphabet import FLANK, OTHER, Array, Codes
from ptmsite.context.residues import CHARGE, HYDROPATHY, TURN, VOLUME, members

DESCRIBED = ("collagen_repeat", "collagen_position", "net_acidity")
REPEAT = 4  # the triplets in a row that make a collagen repeat

_CLASSES = ("DE", "KR", "C", "P", "ILVMF", "G", "Y", "ST", "A", "FWY", "NQ", "H", "D", "K")
_SIDED = 5  # so many of the classes are also counted on each side
_REACHES = (2, 5, 10, 20)
_TAPERS = np.array([[6, 5, 2, 0], [2, 4, 5, 4]], np.int16)  # sums of the reaches, which fall off steeply and gently
_NEIGHBOURS = FLANK + np.array([-3, -2, -1, 1, 2, 3])
_PROPERTIES = np.array([HYDROPATHY, CHARGE, VOLUME, TURN])


def triplets(windows: Codes) -> tuple[Array, Array]:
    """The unbroken run of every third glycine around the site, if it is the X of Gly-X-Y, and if it is the Y."""
    glycine = members(windows, "G")
    x, y = (_run(glycine[FLANK + ahead :: 3]) + _run(glycine[FLANK + ahead - 3 :: -3]) for ahead in (2, 1))
    return x, y


def describe(windows: Codes) -> dict[str, Array]:
    """What a user may want to see: the collagen repeat, the site's place in Gly-X-Y, and acid less base within 5."""
    x, y = triplets(windows)
    repeat = np.maximum(x, y)
    in_repeat = repeat >= REPEAT
    near = windows[np.r_[FLANK - 5 : FLANK, FLANK + 1 : FLANK + 6]]
    values = repeat * in_repeat, np.where(y >= x, 3, 2) * in_repeat, -CHARGE.take(near).sum(axis=0)
    return dict(zip(DESCRIBED, values, strict=True))


def measure(windows: Codes) -> Array:
    """A row for each feature."""
    classes = np.stack([members(windows, letters) for letters in _CLASSES], axis=1)
    classes[FLANK] = 0
    near = np.array([_count(classes[FLANK - reach : FLANK + reach + 1]) for reach in _REACHES], np.int16)
    sides = _count(classes[FLANK - 5 : FLANK, :_SIDED]), _count(classes[FLANK : FLANK + 6, :_SIDED])
    _, basic, cysteine, _, _, glycine, _, hydroxyl, *_ = classes.swapaxes(0, 1)
    motifs = [
        cysteine[:-1] & cysteine[1:],  # toxin frameworks
        (members(windows[:-1], "ASTV") & members(windows[1:], "P"))[FLANK - 10 : FLANK + 10],  # plant glycoproteins
        basic[:-1] & members(windows[1:], "R"),  # where prohormones are cut
        members(windows[:-2], "N") & hydroxyl[2:],  # N-glycans, which only the lumen adds
        *(glycine[phase::3] for phase in range(3)),
    ]
    tapered = (_TAPERS.T[:, None, :, None] * near[:, :, None, :]).sum(axis=0, dtype=np.int16)
    count = dict(zip(_CLASSES, tapered, strict=True))
    acidity, order = count["DE"] - count["KR"], count["C"] + count["ILVMF"]
    disorder = count["DE"] + count["P"] + count["G"] + count["ST"] + count["NQ"] - order
    residues = _count(windows != OTHER) + np.int16(2)
    rows = [
        *near,
        near[:, 0] - near[:, 1],
        *(acidity, acidity + count["Y"], acidity + count["D"] - order, disorder, count["C"], count["P"] + count["G"]),
        near[-1, [_CLASSES.index(letters) for letters in ("DE", "C", "P", "G")]] * 200 // residues,
        *sides,
        [*map(_count, motifs), *triplets(windows)],
        *_PROPERTIES.take(windows[_NEIGHBOURS], axis=1),
    ]
    return np.concatenate(rows, dtype=np.int16)


def _count(rows: Array) -> Codes:
    return rows.sum(axis=0, dtype=np.uint8)


def _run(rows: Codes) -> Codes:
    """The number of leading ones in each column."""
    run = rows[-1]
    for row in rows[-2::-1]:
        run = row * (run + 1)
    return run
