"""What a reader of processes is given, and what it gives back."""

import os
from collections.abc import Collection
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from psc_opt._util.files import PathLike
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError
from psc_opt.io.processes import domains
from psc_opt.io.tables.columns import Headings
from psc_opt.mdp.arrays import Layout
from psc_opt.mdp.distributions import start_vector
from psc_opt.mdp.dynamics import Dynamics
from psc_opt.mdp.labels import label, label_among, nearest, some_of
from psc_opt.mdp.transitions import Untried


@dataclass(frozen=True)
class Source:
    """Transitions and a start, with the discount that applies if the user gives none."""

    name: str
    dynamics: Dynamics
    start: FloatArray | None
    gamma: float | None = None
    terminal: Collection[str] = ()
    """The states that the source marks as terminal."""
    time_limit: int | None = None
    episodic: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Options:
    """The arguments of `load`."""

    start: Any
    layout: Layout | None
    episodic: bool | None
    terminal: Any
    horizon: int | None
    untried: Untried | None
    headings: Headings
    convention: str | None

    def start_over(self, states: tuple[str, ...], own: Any, added: int = 0) -> FloatArray | None:
        """The user's start, or else the source's `own`. Neither knows the `added` last states."""
        start, states = own if self.start is None else self.start, states[: len(states) - added]
        if start is None:
            return None
        named = isinstance(start, str) and (
            start == "uniform" or label_among(start, states) in states
        )
        if named or not is_table(start):
            return np.pad(start_vector(start, states), (0, added))
        if isinstance(start, str) and not os.path.lexists(start):
            raise InputError(
                f"the start {start!r} is not a file, 'uniform' or a state ({some_of(states)})"
            )
        read_start = import_module("psc_opt.io.processes.start_table").read_start
        return np.pad(read_start(start, states), (0, added))

    def listed_ends(self, states: Collection[str] = ()) -> list[Any]:
        """The argument `terminal` as a list. A tuple is one state if it is among the `states`."""
        given = self.terminal
        one = isinstance(given, str | bytes) or not np.iterable(given) or label(given) in states
        return [state for state in ([given] if one else given) if state is not None]

    def named_ends(self, states: Collection[str]) -> list[str]:
        known = set(states)
        names = [label_among(state, known) for state in self.listed_ends(known)]
        for name in names:
            if name not in known:
                raise InputError(
                    f"the terminal state {name!r} is not a state{nearest(name, known)}"
                )
        return names


def is_table(source: object) -> bool:
    """Whether this is a path or a data frame."""
    return isinstance(source, str | os.PathLike) or hasattr(source, "columns")


def existing(source: PathLike) -> Path:
    path = Path(source)
    if not os.path.lexists(path):
        names = ", ".join(usage for _, usage in domains.DOMAINS.values())
        raise InputError(f"{str(path)!r} is not a file, nor one of {names}, gym:ID")
    return path
