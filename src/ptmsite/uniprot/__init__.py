"""Reading UniProt downloads of any size. The file is cut into entries as text, and only wanted ones are parsed."""

from collections.abc import Container, Iterator

from ptmsite.errors import DataError
from ptmsite.files import PathLike, name_of, open_text
from ptmsite.uniprot import flat, xml
from ptmsite.uniprot.entry import DamagedEntry, Entry

BLOCK = 1 << 20  # characters
MAX_ENTRY = 1 << 25  # characters; titin's XML has about two million


def read_entries(path: PathLike, names: Container[str]) -> Iterator[Entry | None]:
    """Yield an item for every entry: None unless it has a modification with one of the lower-case `names`."""
    source, number = name_of(path), 0
    with open_text(path) as text:
        pending = text.read(BLOCK).lstrip()
        layout = next((layout for layout in (flat, xml) if layout.FILE_START.match(pending)), None)
        if layout is None:
            raise DataError(f"{source}: found no UniProt entry; download entries in the format 'Text' or 'XML'")
        while True:
            *entries, pending = pending.split(layout.ENTRY_END)
            for entry in entries:
                number += 1
                try:
                    yield layout.parse(entry, names)
                except DamagedEntry as error:
                    raise DataError(f"{source}, entry {number}: {error}; download the file again") from error
            if len(pending) > MAX_ENTRY or not (more := text.read(BLOCK)):
                break
            pending += more
    if not layout.ends_cleanly(pending):
        raise DataError(f"{source}: truncated or damaged after {number:,} whole entries; download it again")
