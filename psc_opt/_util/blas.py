"""Limiting BLAS to one thread during runs, which may overlap in several threads.

More threads would change the rounding, and a run has its own. Some BLAS libraries keep one
thread limit for the whole process, and others one for each thread. So each run sets and restores
its own thread's limit. The process-wide limit is set beforehand, and restored by the last run to
end. That is done from a temporary thread, so that no caller's per-thread limit is touched.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from threadpoolctl import LibController, ThreadpoolController

from psc_opt._util.locks import after_fork, fork_safe_lock

_LOCK = fork_safe_lock()
_running_threads: list[int] = []
"""The identifier of the thread of each run under way."""
_original_limits: dict[str, tuple[LibController, int]] = {}
"""By file path, each BLAS library and its thread limit before the runs under way."""


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """Limit BLAS to one thread inside the block. The last such block to end undoes that."""
    blas = ThreadpoolController().select(user_api="blas")
    try:
        with _LOCK:
            _running_threads.append(threading.get_ident())
            _in_temporary_thread(lambda: _limit(blas))
        with blas.limit(limits=1):
            yield
    finally:
        with _LOCK:
            _running_threads.remove(threading.get_ident())
            if not _running_threads:
                _in_temporary_thread(_restore)


def _limit(blas: ThreadpoolController) -> None:
    for library in blas.lib_controllers:
        _original_limits.setdefault(library.filepath, (library, library.num_threads))
        library.set_num_threads(1)


def _restore() -> None:
    while _original_limits:
        _, (library, limit) = _original_limits.popitem()
        library.set_num_threads(limit)


def _in_temporary_thread(step: Callable[[], None]) -> None:
    thread = threading.Thread(target=step)
    thread.start()
    thread.join()


def _forget_other_threads() -> None:
    """In a forked child, drop other threads' runs: they never end, so the limit would stay."""
    survivor = threading.get_ident()
    _running_threads[:] = [thread for thread in _running_threads if thread == survivor]
    if _original_limits and not _running_threads:
        _in_temporary_thread(_restore)


after_fork(_forget_other_threads)
