"""The processes that cases run on."""

from __future__ import annotations

from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

import numpy as np

from benchmarks.shapes import SHAPES
from psc_opt import CMP, load
from psc_opt.limits import DEFAULT_GAMMA

ICU_SEPSIS = "icu-sepsis"


@dataclass(frozen=True)
class Instance:
    name: str
    """What rows call it. Unless there is a `path`, it is also the source to load."""
    path: str | None = None
    gamma: float | None = None
    start: str | None = None

    @classmethod
    def of_file(cls, path: str, gamma: float, start: str) -> Instance:
        """A user's file, named by its base name and fingerprint so that no row holds a path."""
        cmp = load(path, gamma=gamma, start=start)
        return cls(f"{cmp.name}@{cmp.fingerprint[:6]}", path, gamma, start)

    def load(self) -> CMP:
        """Raises ImportError if the process comes from a package that is not installed."""
        if self.name == ICU_SEPSIS:
            return _icu_sepsis()
        shape, _, size = self.name.partition(":")
        if shape in SHAPES and not self.path:
            return SHAPES[shape](int(size), self.gamma or DEFAULT_GAMMA)
        return load(self.path or self.name, gamma=self.gamma, start=self.start)


def _icu_sepsis() -> CMP:
    """Only the arrays are read: importing the package would import two versions of Gym."""
    path = distribution(ICU_SEPSIS).locate_file("icu_sepsis/envs/assets/dynamics.npz")
    with np.load(Path(str(path))) as arrays:
        return CMP.from_arrays(arrays["tx_mat"], arrays["d_0"], DEFAULT_GAMMA, layout="sas")
