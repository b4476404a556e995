"""Locks for process-wide state, which stay usable in a forked child."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable


def fork_safe_lock() -> threading.RLock:
    """A re-entrant lock that a fork waits for, so that no child inherits it from another thread."""
    lock = threading.RLock()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(
            before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release
        )
    return lock


def after_fork(repair: Callable[[], None]) -> None:
    """Have `repair` called in every forked child, where only the forking thread lives on."""
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=repair)


IMPORTS = fork_safe_lock()
"""Held while importing Pyomo or cvxpy. Their imports are circular, so a second thread could
otherwise get a half-initialised module."""

PYOMO_WRITERS = fork_safe_lock()
"""Held while Pyomo translates a model. Its writers pause the garbage collector through one shared
stack, and raise if two threads unwind that stack out of order."""
