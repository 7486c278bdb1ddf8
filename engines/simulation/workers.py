"""The one pool of worker processes.

Always `spawn`, since a fork is unsafe once Qt has threads. Workers get plain data, and touch
neither Qt nor the user's files.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from itertools import islice
from typing import TypeVar

from engines.core.errors import FacedownError

T = TypeVar("T")

_NICENESS = 5
"""Workers give way to the window, so that it never stutters for them."""
_MOST_ON_WINDOWS = 61
"""A pool there refuses to have more workers."""

_lock = threading.Lock()
_pool: ProcessPoolExecutor | None = None


def core_count() -> int:
    """How many can be used."""
    if sys.platform == "win32":
        return min(os.cpu_count() or 1, _MOST_ON_WINDOWS)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def submit(work: Callable[..., T], *arguments: object) -> Future[T]:
    """The pool starts on first need, and anew if a worker has died."""
    global _pool
    with _lock:
        if _pool is not None:
            with suppress(BrokenProcessPool):
                return _pool.submit(work, *arguments)
        context = multiprocessing.get_context("spawn")
        _pool = ProcessPoolExecutor(core_count(), context, initializer=_prepare_worker)
        return _pool.submit(work, *arguments)


def results(
    work: Callable[..., T], batches: Iterable[Sequence[object]], jobs: int | None = None
) -> Iterator[T]:
    """The result for each batch of arguments, in order.

    Only a few are handed out at a time, so to stop reading is to cancel the rest. With one job,
    the work is done in this process.
    """
    if jobs == 1:
        yield from (work(*batch) for batch in batches)
        return
    waiting, limit = iter(batches), jobs or core_count()
    started: deque[Future[T]] = deque()
    try:
        while True:
            running = [each for each in started if not each.done()]
            for batch in islice(waiting, limit - len(running)):
                started.append(future := submit(work, *batch))
                running.append(future)
            if not started:
                return
            if started[0].done():
                yield started.popleft().result()
            else:
                wait(running, return_when=FIRST_COMPLETED)
    except BrokenProcessPool:
        raise FacedownError(
            "A worker process died. In a script, call simulate under "
            "`if __name__ == '__main__':`, or ask for one job."
        ) from None


def _prepare_worker() -> None:
    # Play makes next to no cycles, and looking for them as often as usual costs up to a tenth.
    gc.set_threshold(50_000)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    _follow_parent()


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and exit when it dies."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
