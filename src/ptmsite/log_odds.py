"""From log-odds to a chance."""

import numpy as np

from ptmsite.alphabet import Array


def logistic(log_odds: Array) -> Array:
    """In the precision of its input. By way of tanh, which cannot overflow."""
    return 0.5 + 0.5 * np.tanh(0.5 * log_odds)
