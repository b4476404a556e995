"""What all readers of MDPs share: `LoadOptions`, `Source`, and the checks of starts and paths."""

import os
from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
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


@dataclass(frozen=True, kw_only=True)
class Source:
    """An MDP as it was read, before unreachable states are dropped and episodes are made to end."""

    name: str
    dynamics: Dynamics
    start: FloatArray | None
    """The user's start distribution or else the source's, over `dynamics.states`, if any."""
    gamma: float | None = None
    """The discount that applies if the user gives none."""
    terminal: Collection[str] = ()
    """The states that the source marks as terminal."""
    time_limit: int | None = None
    """The number of steps after which an environment cuts its episodes off."""
    episodic: bool | None = None
    """The value of `episodic` that applies if the user gives none."""


@dataclass(frozen=True, kw_only=True)
class SimulatorLog:
    """A data frame of a simulator's steps, with what is known beyond those steps."""

    name: str
    frame: Any
    state_values: Mapping[str, Hashable]
    """By label, each state as the simulator shows it."""
    actions: tuple[str, ...]
    """All actions, even any that no step takes."""


@dataclass(frozen=True, kw_only=True)
class LoadOptions:
    """The arguments of `load` that a reader may need."""

    start: Any
    layout: Layout | None
    episodic: bool | None
    terminal: Any
    horizon: int | None
    untried: Untried | None
    headings: Headings
    convention: str | None

    def start_distribution(self, states: tuple[str, ...], default: Any = None) -> FloatArray | None:
        """The user's start or else the `default`, as a vector over `states`. None without either.

        A string that names both a state and a file means the state.
        """
        start = default if self.start is None else self.start
        if start is None:
            return None
        is_text = isinstance(start, str)
        is_name = is_text and (start == "uniform" or label_among(start, states) in states)
        if is_name or not is_table(start):
            return start_vector(start, states)
        if is_text and not os.path.lexists(start):
            raise InputError(
                f"the start {start!r} is not a file, 'uniform' or a state ({some_of(states)})"
            )
        from psc_opt.io.processes.start_table import read_start  # pandas is slow to import.

        return read_start(start, states)

    def terminal_list(self, states: Collection[str] = ()) -> list[Any]:
        """The argument `terminal` as a list. A tuple is one state if it is among the `states`."""
        given = self.terminal
        is_one = isinstance(given, str | bytes) or not np.iterable(given) or label(given) in states
        listed = [given] if is_one else given
        return [state for state in listed if state is not None]

    def terminal_labels(self, states: Collection[str]) -> list[str]:
        """The labels of the states in the argument `terminal`. An unknown state is refused."""
        known = set(states)
        names = [label_among(state, known) for state in self.terminal_list(known)]
        for name in names:
            if name not in known:
                raise InputError(
                    f"the terminal state {name!r} is not a state{nearest(name, known)}"
                )
        return names


def is_table(source: object) -> bool:
    """Whether this is a path or a data frame."""
    return isinstance(source, str | os.PathLike) or hasattr(source, "columns")


def existing_path(source: PathLike) -> Path:
    """The source as a path. If there is no such file, the error lists the built-in names."""
    path = Path(source)
    if not os.path.lexists(path):
        names = ", ".join(usage for _, usage in domains.DOMAINS.values())
        raise InputError(f"{str(path)!r} is not a file, nor one of {names}, gym:ID")
    return path
