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
    if labels.background.any() or threshold is None:
        scores = _out_of_fold(method, sites, labels, seed)
        if labels.background.any():
            calibration = Calibration.from_background(scores[labels.background])
        if threshold is None:
            threshold = calibration.threshold(ptm.max_fpr) if calibration else _best_threshold(labels.label, scores)
    parameters = method.fit(sites, labels, seed)
    name = f"{method_name}-{ptm.name}-{checksum(parameters)[:8]}"
    return Model(name, method_name, ptm, parameters, threshold, calibration, _describe(labels, seed)).with_max_fpr(
        max_fpr
    )


def _out_of_fold(method: Method, sites: Sites, labels: Labels, seed: int) -> Floats:
    folds = grouped_folds(labels, INNER_FOLDS, seed)
    if any(len(np.unique(folds[labels.label == side])) < 2 for side in (False, True)):  # one group holds a whole class
        folds = random_folds(labels.label, INNER_FOLDS, seed)
    scores = np.empty(len(sites))
    for fold in counted(np.unique(folds).tolist(), "calibrating on fold"):
        held = folds == fold
        scores[held] = method.score(method.fit(sites.take(~held), labels.take(~held), seed), sites.take(held))
    return scores.round(DECIMALS)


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
