"""Running independent blocks of work on several threads.

NumPy and SciPy release the interpreter's lock inside their large operations. Callers cut their work
into blocks whose sizes do not depend on the number of threads, so that no result does either.
"""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

Block = TypeVar("Block")
Answer = TypeVar("Answer")

MAX_THREADS = 16
"""Each thread holds a block of up to about 100 MB, so this number caps their memory."""

_default: int | None = None


def default_threads() -> int:
    """The cores that this process may use, unless `set_default_threads` has said otherwise."""
    if _default:
        return _default
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def set_default_threads(count: int) -> None:
    """Set the threads of every later run in this process that names no number of its own."""
    global _default
    _default = count


def in_parallel(
    work: Callable[[Block], Answer], blocks: Iterable[Block], threads: int
) -> list[Answer]:
    """`work` for each block, in order. The workers share the caller's `np.errstate`."""
    blocks = list(blocks)
    workers = min(threads, len(blocks), MAX_THREADS)
    if workers < 2:
        return [work(block) for block in blocks]
    context = copy_context()
    with ThreadPoolExecutor(workers) as pool:
        return list(pool.map(lambda block: context.copy().run(work, block), blocks))
