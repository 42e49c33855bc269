"""Reading and writing FASTA. Every step reads proteins through here, so each kind of fault is mended once."""

import logging
import re
import string
from collections.abc import Iterator, Sequence
from typing import NoReturn, TextIO

import numpy as np

from ptmsite.errors import DataError, quoted
from ptmsite.files import PathLike, name_of, open_text
from ptmsite.hashes import HashMap, hashed
from ptmsite.proteins import Proteins

log = logging.getLogger(__name__)

BLOCK = 1 << 19  # characters a batch
MAX_LENGTH = 1_000_000  # residues a protein; the longest known have under 100,000

_END = b"\0"  # between the sequences of a block, which are cleaned together
_HEADER = re.compile("\n>(.*)")
_IGNORED = string.whitespace + string.digits
_FOREIGN = re.compile(rf"[^A-Za-z*.\-{_IGNORED}]")
_UPPER = bytes(ord(c.upper() if c in string.ascii_letters + "*.-\0" else "!") for c in map(chr, range(256)))
_NOT_SEQUENCE = re.compile(r"^(?:[;#].*|//[ \t]*|ORIGIN[ \t]*)$|^[ \t]+(?=>)", re.MULTILINE)

_EMPTY = "skipped {} record(s) with no sequence"
_REPEATED = "skipped {} repeated record(s)"
_GAPS = "removed alignment gaps from {} sequence(s), so positions count residues only"
_STOPS = "read inner stops as unknown residues in {} sequence(s)"


def read_fasta(*paths: PathLike, seen: HashMap | None = None) -> Iterator[Proteins]:
    """Yield the proteins of the files in batches. An ID appears once, also across files."""
    seen = seen or HashMap()
    for path in paths:
        with open_text(path) as text:
            yield from parse_fasta(text, name_of(path), seen)


def parse_fasta(text: TextIO, name: str, seen: HashMap) -> Iterator[Proteins]:
    """Yield the proteins of an open FASTA text in batches. No batch is empty."""
    return _Reader(name, seen).read(text)


def format_fasta(proteins: Proteins) -> bytes:
    """The batch as FASTA, one line a sequence."""
    records = zip(proteins.headers or proteins.ids, proteins.sequences, strict=True)
    return b"".join([b">%b\n%b\n" % (header.encode(), sequence) for header, sequence in records])


class _Reader:
    def __init__(self, name: str, seen: HashMap) -> None:
        self.name, self.seen = name, seen
        self.notes: dict[str, tuple[int, str]] = {}
        self.proteins = 0
        self.line = 0  # of the block's first character

    def read(self, text: TextIO) -> Iterator[Proteins]:
        pending = "\n"  # every block starts with a line end, so that each header follows one
        while pending:
            more = text.read(BLOCK)
            pending += more
            cut = pending.rfind("\n>") if len(more) == BLOCK else len(pending)
            if cut <= 0 and len(pending) < 4 * MAX_LENGTH:
                continue
            block, pending = (pending[:cut], pending[cut:]) if cut > 0 else self.refuse_record(pending)
            if proteins := self.parse(block):
                self.proteins += len(proteins)
                yield proteins
            self.line += int(np.count_nonzero(np.frombuffer(block.encode(), np.uint8) == 10))  # faster than str.count
        for note, (count, first) in self.notes.items():  # only now, so that an error is the only line
            log.warning("%s: %s (first: %s)", self.name, note.format(count), quoted(first))
        if not self.proteins:
            log.warning("%s: no proteins were read", self.name)

    def parse(self, block: str) -> Proteins:
        before, headers, letters = _split(block)
        if before.strip() or b"!" in letters or (b"O" in letters and "ORIGIN" in block) or "\0" in block:
            block = _NOT_SEQUENCE.sub("", block.replace("\ufeff", "").replace("\xa0", " "))
            self.check_characters(block)
            before, headers, letters = _split(block)
        ids = [(header.split(None, 1) or [""])[0] for header in headers]
        if not all(ids) or "\ufffd" in "".join(ids):
            self.refuse_header(block)
        if not self.proteins and _is_nucleotide(letters):
            raise DataError(f"{self.name}: these are nucleotide sequences; translate them to protein first")
        sequences = letters.split(_END)[:-1]
        if b"*" in letters or b"." in letters or b"-" in letters:
            sequences = [s if s.isalpha() else self.mend(i, s) for i, s in zip(ids, sequences, strict=True)]
        proteins = Proteins(ids, sequences, headers)
        if len(letters) > MAX_LENGTH and proteins.lengths.max() > MAX_LENGTH:
            self.refuse_length(ids[int(proteins.lengths.argmax())])
        if not all(sequences):
            self.note(_EMPTY, [name for name, sequence in zip(ids, sequences, strict=True) if not sequence])
            proteins = proteins.take(np.flatnonzero(proteins.lengths).tolist())
        return self.drop_repeats(proteins)

    def mend(self, identifier: str, sequence: bytes) -> bytes:
        """Remove gaps and the final stop. A dot is a stop, as gffread writes it, unless the record is aligned."""
        if b"-" in sequence or b".." in sequence:
            self.note(_GAPS, [identifier])
            sequence = sequence.translate(None, b"-.")
        sequence = sequence.replace(b".", b"*").rstrip(b"*")
        if b"*" in sequence:
            self.note(_STOPS, [identifier])
        return sequence.replace(b"*", b"X")

    def drop_repeats(self, proteins: Proteins) -> Proteins:
        contents = hashed(proteins.sequences)
        new, first_contents = self.seen.setdefault(hashed(proteins.ids), contents)
        if new.all():
            return proteins
        for index in np.flatnonzero(contents != first_contents).tolist():
            raise DataError(
                f"{self.name}: the ID {quoted(proteins.ids[index])} names two different sequences; "
                "make the first word of each header unique"
            )
        self.note(_REPEATED, [proteins.ids[i] for i in np.flatnonzero(~new).tolist()])
        return proteins.take(np.flatnonzero(new).tolist())

    def note(self, note: str, ids: Sequence[str]) -> None:
        count, first = self.notes.get(note, (0, ids[0]))
        self.notes[note] = count + len(ids), first

    def check_characters(self, block: str) -> None:
        in_record = False
        for number, line in enumerate(block.split("\n"), self.line):
            if "\0" in line:
                self.fail(number, "this is not plain text; save the file as FASTA, in UTF-8")
            elif line.startswith(">"):
                in_record = True
            elif not in_record and line.strip():
                self.fail(number, "a '>' header is missing; start each sequence with a line like >name")
            elif foreign := _FOREIGN.search(line):
                cure = "start each header on a new line" if foreign[0] == ">" else "use one-letter codes only"
                self.fail(number, f"{quoted(foreign[0])} is not an amino acid; {cure}")

    def refuse_header(self, block: str) -> None:
        for number, line in enumerate(block.split("\n"), self.line):
            if line.rstrip() == ">":
                self.fail(number, "the header is empty; write an ID after the '>'")
            if line.startswith(">") and "\ufffd" in line[1:].split()[0]:
                self.fail(number, "the ID is not valid UTF-8; save the file as UTF-8")

    def refuse_record(self, start: str) -> NoReturn:
        """Refuse a record that does not end, for the best reason that its start shows."""
        self.parse(start)
        self.refuse_length(start.split(None, 1)[0].lstrip(">"))

    def refuse_length(self, identifier: str) -> NoReturn:
        raise DataError(
            f"{self.name}: {quoted(identifier)} is longer than {MAX_LENGTH:,} residues; give each protein a header"
        )

    def fail(self, line: int, problem: str) -> NoReturn:
        raise DataError(f"{self.name}, line {line}: {problem}")


def _split(block: str) -> tuple[str, list[str], bytes]:
    """The text before the first record, the headers, and the upper-cased sequences, with `!` for foreign letters."""
    before, *parts = _HEADER.split(block)
    bodies = "\0".join([*parts[1::2], ""])
    return before, list(map(str.strip, parts[::2])), bodies.encode().translate(_UPPER, _IGNORED.encode())


def _is_nucleotide(letters: bytes) -> bool:
    """Judged on a file's whole first batch, since some real proteins hold only A, C, G and T."""
    counts = np.bincount(np.frombuffer(letters.replace(b"U", b"T"), np.uint8), minlength=256)
    total, bases = counts[ord("A") : ord("Z") + 1].sum(), counts[list(b"ACGT")]
    return bool(total >= 50 and bases.sum() + counts[ord("N")] >= 0.9 * total and bases.min() >= 0.02 * total)
