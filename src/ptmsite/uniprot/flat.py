"""UniProt flat text: today's layout with `/note=`, and the columns that were used until 2019."""

import re
from collections.abc import Container
from datetime import date

from ptmsite.uniprot.entry import (
    EVIDENCE_CODES_SINCE,
    EXPERIMENTAL_CODE,
    QUALIFIER,
    DamagedEntry,
    Entry,
    Feature,
    make_entry,
    modification_name,
    names_isoform,
)

FILE_START = re.compile("ID   ")
ENTRY_END = "\n//"

_FEATURE = re.compile(r"\nFT   (?:MOD_RES|LIPID|CARBOHYD|CROSSLNK) +(\S+)(.*(?:\nFT {4}.*)*)")
_NOTE = re.compile(r'/note="([^"]*)"')
_LAST_CHANGE = re.compile(r"\nDT   (\d\d)-([A-Z]{3})-(\d{4})[^\n]*\n(?!DT)")
_MONTHS = ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"]
_PUBMED = re.compile(rf"{EXPERIMENTAL_CODE}\|PubMed:(\d+)")
_SEQUENCE = re.compile(r"\nSQ   SEQUENCE +(\d+) AA.*((?:\n .*)+)")


def ends_cleanly(tail: str) -> bool:
    """Say whether the text after the last entry is what a whole file ends with."""
    return not tail.strip()


def parse(text: str, names: Container[str]) -> Entry | None:
    """Return the entry if it has a feature with one of the lower-case names."""
    features = []
    for location, lines in _FEATURE.findall(text, max(text.find("\nFT   "), 0)):
        note, location, details = _split_feature(location, lines)
        if modification_name(note) in names:
            isoform, _, position = location.rpartition(":")
            unqualified = "ECO:" not in details and not QUALIFIER.search(details)
            features.append(
                Feature(
                    name=modification_name(note),
                    position=int(position) if position.isdecimal() else None,
                    on_isoform=bool(isoform) or names_isoform(note),
                    experimental=EXPERIMENTAL_CODE in details or (unqualified and _predates_codes(text)),
                    pubmed=tuple(_PUBMED.findall(details)),
                )
            )
    if not features:
        return None
    accession, sequence = _field(r"\nAC   ([^;\s]+)", text), _SEQUENCE.search(text)
    if not accession or not sequence or f"\n{text}".count("\nID   ") != 1:
        raise DamagedEntry("it needs one ID line, an AC line and a sequence")
    titles = [_field(r"ID   (\S+)", text), _field(r"\nDE   (?:\w+: Full=)?([^;{\n]*)", text)]
    return make_entry(accession, titles, sequence[2], sequence[1], features)


def _split_feature(location: str, lines: str) -> tuple[str, str, str]:
    """Return a feature's note, its location as today's layout writes it, and its whole text on one line."""
    parts = [part.strip() for part in lines.split("\nFT")]
    details = "".join(part if part.endswith("-") else f"{part} " for part in parts).strip()  # names wrap at hyphens
    if not details or details.startswith("/"):
        return _field(_NOTE.pattern, details), location, details
    end, _, note = details.partition(" ")
    return note.strip(), location if location == end else f"{location}..{end}", details


def _predates_codes(text: str) -> bool:
    changed = _LAST_CHANGE.search(text)
    if not changed or changed[2] not in _MONTHS or "ECO:" in text:
        return False
    return date(int(changed[3]), _MONTHS.index(changed[2]) + 1, 1) < EVIDENCE_CODES_SINCE


def _field(pattern: str, text: str) -> str:
    found = re.search(pattern, text)
    return found[1] if found else ""
