"""Numbers and findings in words, for the page and its plain-text digest."""

from ptmsite.alphabet import AMINO_ACIDS
from ptmsite.report.findings import Result

_NAMES = (
    "alanine cysteine aspartate glutamate phenylalanine glycine histidine isoleucine lysine leucine "
    "methionine asparagine proline glutamine arginine serine threonine valine tryptophan tyrosine"
)
RESIDUE_NAMES = dict(zip(AMINO_ACIDS, _NAMES.split(), strict=True))
METRICS = {
    "sn": "Sensitivity",
    "sp": "Specificity",
    "acc": "Accuracy",
    "mcc": "Matthews correlation",
    "auroc": "Area under ROC",
    "average_precision": "Average precision",
}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def fraction(value: float | None) -> str:
    return "undefined" if value is None else f"{value:.3f}"


def per_10000(fpr: float) -> str:
    """No background is large enough to show a rate of 0."""
    return "<0.1" if fpr < 1e-5 else f"{10_000 * fpr:,.1f}"


def spread(result: Result) -> str:
    """What follows the number of calls, such as `sites in 3 proteins`."""
    sites = "site" if result.calls == 1 else "sites"
    return f"{sites} in {counted(result.proteins, 'protein')}" if result.proteins else sites


def chance(result: Result) -> str:
    """How many residues were scored, and how many of them chance would call."""
    if result.candidates is None:
        return ""
    scored = counted(result.candidates, RESIDUE_NAMES.get(result.residue or "", "candidate"))
    if (expected := result.by_chance) is None or not result.candidates:
        return f"Out of {scored}."
    amount = "under 0.1" if expected < 0.1 else f"about {expected:,.{1 if expected < 10 else 0}f}"
    return f"Out of {scored}; chance alone would give {amount}."


def caution(result: Result) -> str:
    """A warning, where the calls should not be taken at their word."""
    if not result.calls or result.tally:
        return ""
    if result.by_chance is None:
        return "No false-positive rate is known for this model. Many of these sites may be false."
    if result.by_chance >= result.calls:
        return "No more than chance would give. Any of these sites may be false."
    if result.by_chance >= result.calls / 2:
        share = result.by_chance / result.calls
        return f"About {share:.0%} may be false. Prefer the sites with the fewest false positives per 10,000."
    return ""
