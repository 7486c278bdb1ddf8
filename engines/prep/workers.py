"""The one pool of worker processes.

Always `spawn`, since a fork is unsafe once Qt has threads. Workers get plain data, and touch
neither Qt nor the user's files.
"""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor

_pool: ProcessPoolExecutor | None = None


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def pool() -> ProcessPoolExecutor:
    """Started on first need. Its processes start as work arrives, up to one for each core."""
    global _pool
    if _pool is None:
        context = multiprocessing.get_context("spawn")
        _pool = ProcessPoolExecutor(core_count(), context, initializer=_follow_parent)
    return _pool


def discard_pool() -> None:
    """Drop a pool that has broken, so that the next run gets a new one."""
    global _pool
    if _pool is not None:
        _pool.shutdown(wait=False, cancel_futures=True)
    _pool = None


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and exit when it dies."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
