"""Properties of the 21 letters, as lookup tables, and sums of them along a sequence."""

import numpy as np

from ptmsite.alphabet import LETTERS, Array, Codes


def among(letters: str) -> Array:
    """1 for these letters, 0 for the others."""
    return np.array([letter in letters for letter in LETTERS], np.int16)


def _scale(*values: int) -> Array:
    return np.array(values, np.int16)


# In the order ACDEFGHIKLMNPQRSTVWY and X. Rounded from Kyte and Doolittle's hydropathy (x 10), Hessa and others' cost
# of membrane insertion (x -10), Zamyatnin's volumes and Chou and Fasman's turn propensities (x 100).
HYDROPATHY = _scale(18, 25, -35, -35, 28, -4, -32, 45, -39, 38, 19, -35, -16, -35, -45, -8, -7, 42, -9, -13, -20)
INSERTION = _scale(-1, 1, -35, -27, 3, -7, -21, 6, -27, 6, 1, -20, -22, -24, -26, -8, -5, 3, -3, -7, -20)
VOLUME = _scale(88, 108, 111, 138, 190, 60, 153, 167, 169, 167, 163, 114, 113, 144, 173, 89, 116, 140, 228, 194, 140)
TURN = _scale(66, 119, 146, 74, 60, 156, 95, 47, 101, 59, 60, 156, 152, 98, 95, 143, 96, 50, 96, 114, 100)
CHARGE = among("KR") - among("DE")


def members(codes: Codes, letters: str) -> Codes:
    """1 where a cell holds one of the letters. For a few letters, comparing is far quicker than looking up."""
    found = codes == LETTERS.index(letters[0])
    for letter in letters[1:]:
        found |= codes == LETTERS.index(letter)
    return found.view(np.uint8)


def running_sums(values: Array, width: int) -> Array:
    """The sum of each run of `width` rows, by doubling."""
    if width == 1:
        return values
    if width % 2:
        return running_sums(values[:-1], width - 1) + values[width - 1 :]
    half = running_sums(values, width // 2)
    return half[: -(width // 2)] + half[width // 2 :]
