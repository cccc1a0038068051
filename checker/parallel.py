"""Spreads a long job over the processor's cores."""

from __future__ import annotations

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")
_MOST_WORKERS = 8
_LARGEST_BATCH = 32


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS)


def in_parallel(function: Callable[[T], R], items: Sequence[T], fewest: int = 32) -> Iterator[R]:
    """`map`, in order, in worker processes once there are `fewest` items. All must be picklable.

    Only a few batches are under way at a time, so results never pile up in memory.
    """
    workers = cores()
    if workers < 2 or len(items) < fewest:
        yield from map(function, items)
        return
    from concurrent.futures import Future, ProcessPoolExecutor

    size = max(min(len(items) // (8 * workers), _LARGEST_BATCH), 1)
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    waiting: deque[Future[list[R]]] = deque()
    try:
        for start in range(0, len(items), size):
            waiting.append(pool.submit(_batch, function, items[start : start + size]))
            if len(waiting) > 3 * workers:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _batch(function: Callable[[T], R], items: Sequence[T]) -> list[R]:
    return list(map(function, items))
