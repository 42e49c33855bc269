"""UniProt XML, with or without evidence codes, in any namespace."""

import html
import re
from collections.abc import Container
from xml.etree import ElementTree

from ptmsite.uniprot.entry import (
    EVIDENCE_CODES_SINCE,
    EXPERIMENTAL_CODE,
    DamagedEntry,
    Entry,
    Feature,
    make_entry,
    modification_name,
    names_isoform,
)

ENTRY_END = "</entry>"
FILE_START = re.compile(r"(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)?<uniprot[\s>]", re.DOTALL)

_TYPES = ("modified residue", "lipid moiety-binding region", "glycosylation site", "cross-link")
_FEATURE_TAG = re.compile(rf"<feature\s(?=[^>]*?(?:{'|'.join(_TYPES)})).*?description=([\"'])(.*?)\1", re.DOTALL)
_ENTRY_TAG = re.compile(r"<entry[\s>]")


def ends_cleanly(tail: str) -> bool:
    """Say whether the text after the last entry is what a whole file ends with."""
    return tail.rstrip().endswith("</uniprot>") and not _ENTRY_TAG.search(tail)


def parse(text: str, names: Container[str]) -> Entry | None:
    """Return the entry if it has a feature with one of the lower-case names."""
    # Building a tree takes twenty times as long as this look, and few entries are wanted.
    if not any(modification_name(html.unescape(note)) in names for _, note in _FEATURE_TAG.findall(text)):
        return None
    start = _ENTRY_TAG.search(text)
    try:
        entry = ElementTree.fromstring(text[start.start() if start else 0 :] + ENTRY_END)
    except ElementTree.ParseError as error:
        raise DamagedEntry("it is not well-formed XML") from error
    accession, sequence = entry.findtext("{*}accession", "").strip(), entry.find("{*}sequence")
    if not accession or sequence is None:
        raise DamagedEntry("it needs an accession and a sequence")
    experiments = {
        evidence.get("key", ""): [
            source.get("id", "") for source in evidence.iterfind("{*}source/{*}dbReference[@type='PubMed']")
        ]
        for evidence in entry.iterfind(f"{{*}}evidence[@type='{EXPERIMENTAL_CODE}']")
    }
    predates_codes = "" < entry.get("modified", "") < EVIDENCE_CODES_SINCE.isoformat() and not experiments
    features = [
        _feature(element, experiments, predates_codes)
        for element in entry.iterfind("{*}feature")
        if element.get("type") in _TYPES and modification_name(element.get("description", "")) in names
    ]
    titles = [entry.findtext("{*}name", ""), entry.findtext("{*}protein//{*}fullName", "")]
    return make_entry(accession, titles, sequence.text or "", sequence.get("length", "?"), features)


def _feature(element: ElementTree.Element, experiments: dict[str, list[str]], predates_codes: bool) -> Feature:
    note = element.get("description", "")
    place = element.find("{*}location/{*}position")
    position = place.get("position", "") if place is not None and place.get("status", "certain") == "certain" else ""
    cited = [key for key in element.get("evidence", "").split() if key in experiments]
    return Feature(
        name=modification_name(note),
        position=int(position) if position.isdecimal() else None,
        on_isoform=element.find("{*}location[@sequence]") is not None or names_isoform(note),
        experimental=bool(cited) or (predates_codes and "status" not in element.attrib),
        pubmed=tuple(article for key in cited for article in experiments[key]),
    )
