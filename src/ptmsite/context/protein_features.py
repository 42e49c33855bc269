"""The features of a site that need its whole protein. They are the columns of the feature table."""

from collections.abc import Sequence

import numpy as np

from ptmsite.alphabet import LETTERS, Array
from ptmsite.context import location
from ptmsite.errors import DataError
from ptmsite.sites import Sites

_SHARES = {"protein_cys": "C", "protein_pro": "P", "protein_gly": "G", "protein_lys": "K", "protein_acid": "DE"}
_OF_SITE = ("to_n_terminus", "to_c_terminus", "segments_before", "segments_after", "to_segment")
NAMES = (*location.OUTPUTS, *_SHARES, *_OF_SITE)
STAMP = "location_model"  # the column that says which location model made a table

_SECRETED = {"secretion": 98, "extracellular": 95}  # what a typical secreted protein scores
_FAR, _FAR_FROM_SEGMENT = 999, 30


def read(sites: Sites, model: dict[str, Array], names: Sequence[str] = NAMES) -> dict[str, Array]:
    """The named features as 16-bit numbers: from the sites' ready-made columns, or else from their proteins."""
    if sites.columns:
        if (sites.columns[STAMP] != model["stamp"]).any():
            raise DataError(
                "the feature table was made with another location model; "
                "make it again with ptmsite-context (and --model, to classify), or give --fasta"
            )
        found = {name: sites.columns[name].clip(0, _FAR).astype(np.int16) for name in names}
    else:
        found = _measure(sites, model, names)
    if sites.assume_secreted:
        found |= {name: np.maximum(found[name], least) for name, least in _SECRETED.items()}
    return found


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
    found = {name: of_protein[name][index] for name in names if name in of_protein}
    if len(found) < len(names):
        following = np.searchsorted(survey.segments, offsets)
        first, end = survey.first_segment[index], survey.end_segment[index]
        segments = np.concatenate([[-_FAR], survey.segments, [len(proteins.codes) + _FAR]])
        before, after = position - 1, proteins.lengths[index] - position
        up, down = offsets - segments[following], segments[following + 1] - offsets
        nearest = np.minimum(np.where(up <= before, up, _FAR), np.where(down <= after, down, _FAR))
        values = (
            before,
            after,
            following - first,
            end - np.maximum(following, first),
            nearest.clip(0, _FAR_FROM_SEGMENT),
        )
        found |= dict(zip(_OF_SITE, np.clip(values, 0, _FAR).astype(np.int16), strict=True))
    return found
