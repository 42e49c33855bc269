"""Progress goes to a logger of its own, which the scripts show only on a terminal."""

import logging
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

progress = logging.getLogger("ptmsite.progress")
progress.propagate = False


def counted(items: Sequence[T], what: str) -> Iterator[T]:
    """Yield the items, reporting how far we are."""
    for number, item in enumerate(items, 1):
        progress.info("%s %d of %d", what, number, len(items))
        yield item
