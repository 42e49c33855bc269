"""Work on several cores. Processes do it: scoring is many short NumPy calls, so threads would queue for the GIL."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")
U = TypeVar("U")

_work: Callable[[Any], Any]  # set in each worker


def in_parallel(work: Callable[[T], U], items: Iterable[T], workers: int) -> Iterator[tuple[T, U]]:
    """Yield each item with its result, in order, and never far ahead of the consumer.

    `work` must not use polars, whose threads do not survive a fork.
    """
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
    running: deque[tuple[T, Future[U]]] = deque()
    try:
        with ProcessPoolExecutor(workers, context, _start_worker, (work,)) as pool:
            for item in items:
                running.append((item, pool.submit(_do, item)))
                if len(running) > 3 * workers:
                    oldest, future = running.popleft()
                    yield oldest, future.result()
            yield from ((item, future.result()) for item, future in running)
    except BrokenExecutor as error:
        raise ChildProcessError("a worker was killed; give the job more memory, or fewer --threads") from error


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(item: Any) -> Any:
    return _work(item)
