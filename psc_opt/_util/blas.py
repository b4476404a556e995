"""Holding BLAS to one thread while runs last, however they overlap.

Some libraries keep their limit for the whole process, and others for each thread. A run sets and
restores its own thread's limit. The process's limit is set beforehand and restored by the last run
to end, from a spare thread so that no limit of the other kind is touched.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from threadpoolctl import LibController, ThreadpoolController

from psc_opt._util.locks import after_fork, fork_safe_lock

_LOCK = fork_safe_lock()
_runs: list[int] = []
"""The thread of each run under way."""
_found: dict[str, tuple[LibController, int]] = {}
"""By its path, each library and the limit that it had before those runs."""


@contextmanager
def one_blas_thread() -> Iterator[None]:
    blas = ThreadpoolController().select(user_api="blas")
    try:
        with _LOCK:
            _runs.append(threading.get_ident())
            _in_spare_thread(lambda: _limit(blas))
        with blas.limit(limits=1):
            yield
    finally:
        with _LOCK:
            _runs.remove(threading.get_ident())
            if not _runs:
                _in_spare_thread(_restore)


def _limit(blas: ThreadpoolController) -> None:
    for library in blas.lib_controllers:
        _found.setdefault(library.filepath, (library, library.num_threads))
        library.set_num_threads(1)


def _restore() -> None:
    while _found:
        _, (library, limit) = _found.popitem()
        library.set_num_threads(limit)


def _in_spare_thread(step: Callable[[], None]) -> None:
    thread = threading.Thread(target=step)
    thread.start()
    thread.join()


def _forget_other_threads() -> None:
    """Their runs never end in a forked child, which would keep the limit for good."""
    _runs[:] = [thread for thread in _runs if thread == threading.get_ident()]
    if _found and not _runs:
        _in_spare_thread(_restore)


after_fork(_forget_other_threads)
