"""Guarding state that a whole process shares, against other threads and across a fork."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable


def fork_safe_lock() -> threading.RLock:
    """A lock that a fork waits for. Otherwise a child could inherit it held, and work half done."""
    lock = threading.RLock()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(
            before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release
        )
    return lock


def after_fork(repair: Callable[[], None]) -> None:
    """Call this in every forked child, where only the thread that forked lives on."""
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=repair)


IMPORTS = fork_safe_lock()
"""Pyomo and cvxpy import in circles, so a second thread could be handed half a module."""

PYOMO_WRITERS = fork_safe_lock()
"""They pause the garbage collector on one shared stack, and raise if it unwinds out of order."""
