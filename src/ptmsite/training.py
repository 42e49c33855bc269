"""Training a model: the method's parameters, then an fpr scale and a threshold from scores out of fold."""

import numpy as np

from ptmsite.alphabet import Flags, Floats
from ptmsite.calibration import Calibration
from ptmsite.errors import DataError
from ptmsite.folds import grouped_folds, random_folds
from ptmsite.methods import Method, get_method
from ptmsite.metrics import Ranking, matthews
from ptmsite.model import Model, checksum
from ptmsite.progress import counted
from ptmsite.ptms import PTM
from ptmsite.sites import Labels, Sites
from ptmsite.tables import DECIMALS

INNER_FOLDS = 5


def train(
    sites: Sites, labels: Labels, ptm: PTM, method_name: str, *, max_fpr: float | None = None, seed: int = 0
) -> Model:
    """Learn a model from these sites and nothing else."""
    method = get_method(method_name)
    if min(labels.label.sum(), (~labels.label).sum()) < 2:
        raise DataError(
            f"a training set has {labels.label.sum()} modified and {(~labels.label).sum()} unmodified sites, "
            "and needs 2 of each; add sites, from more proteins"
        )
    if max_fpr and not labels.background.any():
        raise DataError("--max-fpr needs background rows; make the windows with --background")
    calibration, threshold = None, method.THRESHOLD
    if labels.background.any():
        # Every fold keeps all known sites: a model that knows fewer calls less, and would understate the fpr.
        calibration = Calibration.from_background(_out_of_fold(method, sites, labels, labels.background, seed))
        threshold = calibration.threshold(ptm.max_fpr) if threshold is None else threshold
    elif threshold is None:
        threshold = _best_threshold(labels.label, _out_of_fold(method, sites, labels, ~labels.background, seed))
    parameters = method.fit(sites, labels, seed)
    name = f"{method_name}-{ptm.name}-{checksum(parameters)[:8]}"
    return Model(name, method_name, ptm, parameters, threshold, calibration, _describe(labels, seed)).with_max_fpr(
        max_fpr
    )


def _out_of_fold(method: Method, sites: Sites, labels: Labels, chosen: Flags, seed: int) -> Floats:
    """Scores of the chosen sites, each from a model that has not seen its group."""
    label, dealt = labels.label[chosen], grouped_folds(labels.take(chosen), INNER_FOLDS, seed)
    if any(len(np.unique(dealt[label == side])) == 1 for side in (False, True)):  # one group holds a whole class
        dealt = random_folds(label, INNER_FOLDS, seed)
    folds, scores = np.full(len(sites), -1), np.empty(len(sites))
    folds[chosen] = dealt
    for fold in counted(np.unique(dealt).tolist(), "calibrating on fold"):
        held = folds == fold
        scores[held] = method.score(method.fit(sites.take(~held), labels.take(~held), seed), sites.take(held))
    return scores[chosen].round(DECIMALS)


def _best_threshold(label: Flags, scores: Floats) -> float:
    """The threshold with the highest MCC."""
    ranking = Ranking.of(label, scores)
    tp, fp = ranking.tp, ranking.fp
    return float(ranking.scores[np.nan_to_num(matthews(tp, fp, fp[-1] - fp, tp[-1] - tp), nan=-1).argmax()])


def _describe(labels: Labels, seed: int) -> dict[str, int]:
    return {
        "modified_sites": int(labels.label.sum()),
        "unmodified_sites": int((~labels.label & ~labels.background).sum()),
        "background_sites": int(labels.background.sum()),
        "modified_proteins": len(np.unique(labels.protein[labels.label])),
        "modified_groups": len(np.unique(labels.group[labels.label])),
        "seed": seed,
    }
