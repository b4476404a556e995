"""The processes that cases run on."""

from __future__ import annotations

from dataclasses import dataclass, replace
from importlib.metadata import distribution
from pathlib import Path

import numpy as np

from benchmarks.shapes import SHAPES
from psc_opt import CMP, load
from psc_opt._util.limits import DEFAULT_GAMMA

ICU_SEPSIS = "icu-sepsis"


@dataclass(frozen=True)
class Instance:
    name: str
    """What rows call it. Unless there is a `path`, it is also the source to load."""
    path: str | None = None
    gamma: float | None = None
    start: str | None = None
    episodic: bool = False
    """By default time goes on in terminal states, as in the paper."""
    horizon: int | None = None

    @classmethod
    def of_file(cls, path: str, gamma: float, start: str) -> Instance:
        """A user's file, named by its base name and fingerprint so that no row holds a path."""
        cmp = load(path, gamma=gamma, start=start, episodic=False)
        return cls(f"{cmp.name}@{cmp.fingerprint[:6]}", path, gamma, start)

    @classmethod
    def with_episodes(cls, path: str, horizon: int | None, start: str | None) -> Instance:
        """A user's file, undiscounted, whose episodes end."""
        unnamed = cls(path, path, 1, start, episodic=True, horizon=horizon)
        cmp = unnamed.load()
        return replace(unnamed, name=f"{cmp.name}@{cmp.fingerprint[:6]}")

    def load(self) -> CMP:
        """Raises ImportError if the process comes from a package that is not installed."""
        if self.name == ICU_SEPSIS:
            return _survival() if self.episodic else _icu_sepsis()
        shape, _, size = self.name.partition(":")
        if shape in SHAPES and not self.path:
            return SHAPES[shape](int(size), self.gamma or DEFAULT_GAMMA)
        source = self.path or self.name
        cmp = load(
            source, gamma=self.gamma, start=self.start, episodic=self.episodic, horizon=self.horizon
        )
        return load(cmp, untried="drop") if cmp.estimate else cmp


def _icu_sepsis() -> CMP:
    with np.load(_asset("dynamics.npz")) as arrays:
        return CMP.from_arrays(
            arrays["tx_mat"], arrays["d_0"], DEFAULT_GAMMA, layout="sas", episodic=False
        )


def _survival() -> CMP:
    """With only the admissible actions, no discount, and a reward of 1 for surviving."""
    with np.load(_asset("dynamics.npz")) as arrays:
        moves, start, rewards = arrays["tx_mat"], arrays["d_0"], arrays["r_mat"]
    _, *lines = _asset("admissible_actions.txt").read_text(encoding="utf-8").splitlines()
    for state, line in enumerate(lines):
        moves[state, ~np.isin(np.arange(moves.shape[1]), np.array(line.split(), dtype=int))] = 0
    whole = CMP.from_arrays(moves, start, DEFAULT_GAMMA, layout="sas", rewards=rewards)
    return load(whole, gamma=1, terminal=[713, 714])


def _asset(name: str) -> Path:
    """Only the files are read: importing the package would import two versions of Gym."""
    return Path(str(distribution(ICU_SEPSIS).locate_file(f"icu_sepsis/envs/assets/{name}")))
