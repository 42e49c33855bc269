"""The 21 letters that the methods see, and the array types that hold them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Codes = NDArray[np.uint8]
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

AMINO_ACIDS = "ACDEFGHIKLMNPQRSTVWY"
LETTERS = AMINO_ACIDS + "X"
OTHER = 20  # padding, and every letter that is not one of the twenty
SIZE = 21
PADDING = b"-"
FLANK = 20  # the default number of residues on each side of a site

_CODES = bytes(AMINO_ACIDS.index(chr(byte)) if chr(byte) in AMINO_ACIDS else OTHER for byte in range(256))


def encode(letters: bytes) -> Codes:
    """Upper-case letters as codes 0..20."""
    return np.frombuffer(letters.translate(_CODES), np.uint8)


def around(cells: Codes, offsets: Indices, flank: int) -> Codes:
    """A row for each offset: its cell, and `flank` cells on each side."""
    width = 2 * flank + 1
    if not len(offsets):
        return np.empty((0, width), np.uint8)
    runs = np.ndarray(len(cells) - width + 1, f"V{width}", cells, strides=1)  # one item a window: copied at once
    return runs[offsets - flank].view(np.uint8).reshape(-1, width)
