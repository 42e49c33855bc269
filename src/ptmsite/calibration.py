"""From a score to `fpr`: the share of background candidates that score at least as high."""

from dataclasses import dataclass

import numpy as np

from ptmsite.alphabet import Floats
from ptmsite.tables import DECIMALS

_STEPS = 3000


@dataclass(frozen=True, eq=False)
class Calibration:
    """A falling staircase: from `scores[i]` up to the next step, the fpr is `shares[i]`."""

    scores: Floats
    shares: Floats

    @classmethod
    def from_background(cls, background: Floats) -> "Calibration":
        """Exact among the top scores. Further down, steps are under 1% apart, and the fpr errs upwards."""
        ordered = np.sort(background)
        ranks = np.unique(np.geomspace(1, len(ordered), _STEPS).round().astype(int))
        steps = np.unique(np.append(0, np.round(ordered[-ranks] + 10.0**-DECIMALS, DECIMALS)))
        return cls(steps, (len(ordered) - np.searchsorted(ordered, steps)) / len(ordered))

    def fpr(self, scores: Floats) -> Floats:
        return self.shares[np.searchsorted(self.scores, scores, side="right") - 1]

    def threshold(self, max_fpr: float) -> float:
        """The least score whose fpr is at most `max_fpr`."""
        return float(self.scores[np.argmax(self.shares <= max_fpr)])
