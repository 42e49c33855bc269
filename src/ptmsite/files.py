"""Opening files: input in any compression, and output that appears whole or not at all."""

import errno
import io
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any, BinaryIO, Literal, cast

from xopen import xopen

from ptmsite.errors import DataError
from ptmsite.progress import progress

PathLike = str | os.PathLike[str]

_COMPRESSIONS: dict[str, Literal["gz", "bz2", "xz"]] = {".gz": "gz", ".bz2": "bz2", ".xz": "xz"}
_SPOOL_IN_MEMORY = 16 << 20


def name_of(path: PathLike) -> str:
    """What messages call an input file."""
    return "standard input" if path == "-" else os.fspath(path)


class _Checked(io.RawIOBase):
    """Reports a failure of any decompressor as damage to this file, and tells how much has been read."""

    def __init__(self, stream: IO[bytes], name: str) -> None:
        self._stream, self._name, self._done = stream, name, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            size = cast(io.BufferedIOBase, self._stream).readinto(buffer)
        except Exception as error:
            raise DataError(f"{self._name}: truncated or damaged ({error}); copy or download it again") from error
        self._done += size
        progress.info("%s: %d MB read", self._name, self._done // 1_000_000)
        return size


@contextmanager
def open_input(path: PathLike) -> Iterator[BinaryIO]:
    """Open a file, or `-`, for reading bytes. Its content decides how it is decompressed."""
    with (
        open(sys.stdin.fileno(), "rb", closefd=False) if path == "-" else open(path, "rb") as named,
        open(named.fileno(), "rb", closefd=False) as nameless,  # or xopen would believe the extension
        xopen(nameless, "rb", threads=0) as stream,
    ):
        yield io.BufferedReader(_Checked(stream, name_of(path)), 1 << 18)


@contextmanager
def open_text(path: PathLike) -> Iterator[io.TextIOWrapper]:
    """Open a UTF-8 file with any line ends. Other bytes become U+FFFD, which readers refuse where it matters."""
    with open_input(path) as stream:
        yield io.TextIOWrapper(stream, encoding="utf-8-sig", errors="replace")


@contextmanager
def open_output(path: PathLike) -> Iterator[BinaryIO]:
    """Open a file, or `-`, for writing bytes, compressed as its name says. Nothing arrives unless the block ends well.

    Output for a pipe is held back too, since the next step could not tell a part from the whole.
    """
    path = "-" if os.fspath(path) == "/dev/stdout" else path  # or a file that the shell appends to would be replaced
    is_stream = path == "-" or (Path(path).exists() and not Path(path).is_file())
    compression = _COMPRESSIONS.get(Path(path).suffix.lower())
    try:
        with _spooled(path) if is_stream else _replacing(path) as stream:
            if compression:
                with xopen(stream, "wb", format=compression, threads=0) as compressed:
                    yield compressed
            else:
                yield stream
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            name = "standard output (held in TMPDIR until complete)" if path == "-" else path
            raise DataError(f"{name}: {error.strerror}; free some space, or write elsewhere") from error
        raise


@contextmanager
def open_outputs(*paths: PathLike | None) -> Iterator[list[BinaryIO]]:
    """Open several outputs before any work, so that all arrive or none. What is written for None is dropped."""
    with ExitStack() as stack:
        streams = [stack.enter_context(open_output(path)) if path else io.BytesIO() for path in reversed(paths)][::-1]
        yield streams
        for stream in streams:
            stream.flush()  # a full disk shows now, before the first file is in place


@contextmanager
def _spooled(path: PathLike) -> Iterator[BinaryIO]:
    with (
        open(sys.stdout.fileno(), "wb", closefd=False) if path == "-" else open(path, "wb") as target,
        tempfile.SpooledTemporaryFile(_SPOOL_IN_MEMORY) as spool,
    ):
        yield cast(BinaryIO, spool)
        spool.seek(0)
        shutil.copyfileobj(spool, target)


@contextmanager
def _replacing(path: PathLike) -> Iterator[BinaryIO]:
    target = Path(path).resolve()
    partial = target.with_name(f".ptmsite-{os.urandom(6).hex()}.part")
    try:
        partial.touch(exist_ok=False)
    except OSError as error:
        raise DataError(f"{path}: cannot write in its folder ({error.strerror}); choose another") from error
    try:
        with partial.open("wb") as stream:
            if target.exists():
                shutil.copymode(target, partial)
            yield stream
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
