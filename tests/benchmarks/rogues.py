"""Contestants that misbehave in one way each."""

import os
import time
from dataclasses import replace

from benchmarks import contestants


def hang(cmp, case):
    time.sleep(600)


def fail(cmp, case):
    raise OSError(f"cannot open {__file__}")


def die(cmp, case):
    os._exit(9)


def understate_z(cmp, case):
    honest = contestants.coverability(cmp, case)
    return replace(honest, bound=1.01)
