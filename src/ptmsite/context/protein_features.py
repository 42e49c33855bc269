"""The features of a site that need its whole protein. They are the columns of the feature table."""

from collections.abc import Sequence

import numpy as np

from ptmsite.alphabet import LETTERS, Array
from ptmsite.context import location
from ptmsite.errors import DataError
from ptmsite.sites import Sites

_SHARES = {"protein_cys": "C", "protein_pro": "P", "protein_gly": "G", "protein_lys": "K", "protein_acid": "DE"}
_OF_SEGMENTS = ("segments_before", "segments_after", "to_segment")
CHEAP = ("secretion", "extracellular", "to_n_terminus", "to_c_terminus", "segments_before")
NAMES = (*location.OUTPUTS, *_SHARES, "to_n_terminus", "to_c_terminus", *_OF_SEGMENTS)
STAMP = "location_model"  # the column that says which location model made a table

_SECRETED = {"secretion": 98, "extracellular": 95}  # what a typical secreted protein scores
_FAR, _FAR_FROM_SEGMENT = 999, 30


def read(sites: Sites, model: dict[str, Array], names: Sequence[str] = NAMES) -> dict[str, Array]:
    """The named features as 16-bit numbers: from the sites' ready-made columns, or else from their proteins."""
    if not sites.columns:
        found = _measure(sites, model, names)
    elif (sites.columns[STAMP] == model["stamp"]).all():
        found = sites.columns
    else:
        raise DataError(
            "the feature table was made with another location model; "
            "make it again with ptmsite-context (and --model, to classify), or give --fasta"
        )
    least = _SECRETED if sites.assume_secreted else {}
    return {name: found[name].clip(least.get(name, 0), _FAR).astype(np.int16, copy=False) for name in names}


def _measure(sites: Sites, model: dict[str, Array], names: Sequence[str]) -> dict[str, Array]:
    proteins, offsets = sites.proteins, sites.offsets
    if proteins is None:
        raise TypeError("context features need whole proteins")
    key = (STAMP, int(model["stamp"]))
    if key not in proteins.memo:
        survey = location.survey(proteins)
        shares = {name: sum(survey.composition[LETTERS.index(x)] for x in some) for name, some in _SHARES.items()}
        proteins.memo[key] = survey, location.predict(model, survey) | shares
    survey, of_protein = proteins.memo[key]
    index, position = proteins.locate(offsets)
    before, after = position - 1, proteins.lengths[index] - position
    first, following = survey.first_segment[index], np.searchsorted(survey.segments, offsets)
    found = {name: of_protein[name][index] for name in names if name in of_protein}
    found |= {"to_n_terminus": before, "to_c_terminus": after, "segments_before": following - first}
    if set(names) - set(found):
        segments = np.concatenate([[-_FAR], survey.segments, [len(proteins.codes) + _FAR]])
        up, down = offsets - segments[following], segments[following + 1] - offsets
        nearest = np.minimum(np.where(up <= before, up, _FAR), np.where(down <= after, down, _FAR))
        found["segments_after"] = survey.end_segment[index] - np.maximum(following, first)
        found["to_segment"] = np.minimum(nearest, _FAR_FROM_SEGMENT)
    return found
