"""`load`: tell what kind of source was given, and settle its discount and start."""

import os
from collections.abc import Callable, Collection
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.checks import check_whole
from psc_opt.errors import InputError
from psc_opt.files import PathLike
from psc_opt.io import domains, gym, step_columns
from psc_opt.io.histories import read_history
from psc_opt.io.npz import marked_states, read_npz
from psc_opt.io.tables.sheet import Frame, open_table
from psc_opt.io.transitions import TRANSITIONS, has_probabilities, read_start, read_transitions
from psc_opt.limits import DEFAULT_GAMMA, MAX_GAMMA
from psc_opt.mdp.arrays import Layout, dynamics_of
from psc_opt.mdp.cmp import CMP, assemble, check_gamma
from psc_opt.mdp.distributions import StartLike, start_vector
from psc_opt.mdp.dynamics import Dynamics
from psc_opt.mdp.episodes import with_episodes
from psc_opt.mdp.labels import label, label_among, nearest, some_of
from psc_opt.mdp.outcomes import Untried


@dataclass(frozen=True)
class _Source:
    """Transitions, with the start and the discount that apply if the user gives none."""

    name: str
    dynamics: Dynamics
    start: StartLike | None = None
    gamma: float | None = None
    added_states: int = 0
    """How many of the last states the user's process does not have."""
    terminal: Collection[str] = ()
    """The states that the source marks as terminal, if episodes were asked for."""


@dataclass(frozen=True)
class _Options:
    layout: Layout | None
    episodic: bool
    horizon: int | None
    untried: Untried | None
    with_start: bool
    """Whether the source's own start is wanted."""


_Reader = Callable[[Any, _Options], _Source]


def load(
    source: Any,
    *,
    gamma: float | None = None,
    start: StartLike | os.PathLike[str] | Frame | None = None,
    layout: Layout | None = None,
    episodic: bool = False,
    terminal: Any = None,
    horizon: int | None = None,
    untried: Untried | None = None,
) -> CMP:
    """Read a process.

    Args:
        source: "river-swim[:N]", "gridworld[:N]", "random:STATES[:ACTIONS[:SEED]]", "gym:ID",
            the path of a table or an npz file, a Gymnasium environment, a data frame, or a CMP.
        gamma: The discount. Built-ins and Gymnasium default to 0.95; files have no default.
        start: A state, "uniform", `{state: probability}`, a vector over the states, or a table
            with the columns state and probability. It replaces the source's own start.
        layout: The axes of an npz file's transitions: "sas" for (S, A, S), "ass" for (A, S, S).
        episodic: Terminal states end an episode, and are not counted. They are the absorbing ones,
            and those that the source marks. A gamma of 1 and the next two imply this.
        terminal: One more terminal state, or a list of them.
        horizon: Episodes end after so many steps at the latest. The discount then defaults to 1.
        untried: A table without probabilities is a history, and gives an estimated process. An
            action that it never takes in a state is left out ("drop", the default), or behaves like
            that state's other actions together ("pool").
    """
    if gamma is not None:
        check_gamma(gamma, episodic=True)
    if horizon is not None:
        check_whole("the horizon", horizon, least=1)
    if layout is not None and not _is_npz(source):
        raise InputError("a layout applies only to an npz file")
    if untried not in (None, "drop", "pool"):
        raise InputError(f'untried is "drop" or "pool", not {untried!r}')
    episodic = episodic or gamma == 1 or terminal is not None or horizon is not None
    if isinstance(source, CMP):
        if gamma is None and start is None and not episodic and untried is None:
            return source
        episodic, horizon = episodic or source.episodic, horizon or source.horizon
    found = _reader(source)(source, _Options(layout, episodic, horizon, untried, start is None))
    if untried and found.dynamics.estimate is None:
        raise InputError(f"untried applies only to a history, and {found.name} has probabilities")
    if gamma is None:
        gamma = 1.0 if horizon and not getattr(source, "horizon", None) else found.gamma
    start = found.start if start is None else start
    if gamma is None or start is None:
        asked = ["a discount (--gamma 0.95, say)"] * (gamma is None)
        asked += ["a start (--start STATE, uniform or FILE)"] * (start is None)
        raise InputError(f"{found.name} needs {' and '.join(asked)}")
    states = found.dynamics.states
    vector = np.pad(
        _start(start, states[: len(states) - found.added_states]), (0, found.added_states)
    )
    declared = source.declared_states if isinstance(source, CMP) else states
    ends = {*found.terminal, *_states_named(terminal, declared)}
    cmp = assemble(found.dynamics, vector, min(gamma, MAX_GAMMA), found.name, ends)
    cmp = replace(cmp, declared_states=declared)
    return with_episodes(cmp, ends, horizon and int(horizon), gamma) if episodic else cmp


def _states_named(given: Any, states: tuple[str, ...]) -> list[str]:
    known = set(states)
    one = isinstance(given, str | bytes) or not np.iterable(given) or label(given) in known
    names = [
        label_among(state, known) for state in ([given] if one else given) if state is not None
    ]
    for name in names:
        if name not in known:
            raise InputError(f"the terminal state {name!r} is not a state{nearest(name, known)}")
    return names


def _reader(source: Any) -> _Reader:
    for takes, read in _READERS:
        if takes(source):
            return read
    raise InputError(
        f"cannot load a {type(source).__name__}: give a name, a path, an environment or a "
        "data frame, or pass arrays to CMP.from_arrays"
    )


def _from_process(cmp: CMP, options: _Options) -> _Source:
    whole = cmp.whole or cmp
    if cmp.estimate and options.untried not in (None, cmp.estimate.untried):
        raise InputError("to change untried, load the history itself again")
    if cmp.estimate and not options.with_start:
        whole = replace(whole, estimate=replace(cmp.estimate, episodes=None))
    return _Source(cmp.name, whole, whole.start, cmp.gamma, terminal=cmp.terminal)


def _from_domain(source: str, _: _Options) -> _Source:
    name, (dynamics, start) = domains.build(source)
    return _Source(name, dynamics, start, DEFAULT_GAMMA)


def _from_gym_id(source: str, options: _Options) -> _Source:
    with closing(gym.make(source.removeprefix("gym:"))) as env:
        return _from_environment(env, options)


def _from_environment(env: Any, _: _Options) -> _Source:
    dynamics = gym.read_environment(env)
    start = getattr(env.unwrapped, "initial_state_distrib", None)
    return _Source(gym.name_of(env), dynamics, start, DEFAULT_GAMMA, added_states=1)


def _from_npz(source: PathLike, options: _Options) -> _Source:
    arrays = read_npz(path := _existing(source), options.episodic)
    start, marks = arrays.pop("start", None), arrays.pop("terminal", None)
    dynamics = dynamics_of(**arrays, layout=options.layout)
    terminal = () if marks is None else marked_states(path, marks, dynamics.states)
    return _Source(path.name, dynamics, start, terminal=terminal)


def _from_table(source: PathLike | Frame, options: _Options) -> _Source:
    table = source if isinstance(source, Frame) else _existing(source)
    name = table.name if isinstance(table, Path) else "data frame"
    with open_table(table, TRANSITIONS, otherwise=step_columns.COLUMNS) as sheet:
        if has_probabilities(sheet):
            dynamics, terminal = read_transitions(sheet, options.episodic)
            return _Source(name, dynamics, terminal=terminal)
        history = read_history(
            sheet,
            options.untried or "drop",
            episodic=options.episodic,
            horizon=options.horizon,
            with_start=options.with_start,
        )
    return _Source(name, history.dynamics, history.start, None, history.added_states, history.ends)


def _existing(source: PathLike) -> Path:
    path = Path(source)
    if not os.path.lexists(path):
        names = ", ".join(usage for _, usage in domains.DOMAINS.values())
        raise InputError(f"{str(path)!r} is not a file, nor one of {names}, gym:ID")
    return path


def _is_domain(source: object) -> bool:
    return isinstance(source, str) and source.partition(":")[0] in domains.DOMAINS


def _is_npz(source: object) -> bool:
    return isinstance(source, str | os.PathLike) and Path(source).suffix.lower() == ".npz"


_READERS: list[tuple[Callable[[Any], bool], _Reader]] = [
    (lambda source: isinstance(source, CMP), _from_process),
    (_is_domain, _from_domain),
    (lambda source: isinstance(source, str) and source.startswith("gym:"), _from_gym_id),
    (_is_npz, _from_npz),
    (lambda source: isinstance(source, str | os.PathLike | Frame), _from_table),
    (lambda source: hasattr(source, "unwrapped"), _from_environment),
]
"""For each kind of source, how to tell it and how to read it. The first that fits is used."""


def _start(start: Any, states: tuple[str, ...]) -> FloatArray:
    if isinstance(start, str) and start != "uniform" and label_among(start, states) not in states:
        if not os.path.lexists(start):
            raise InputError(
                f"the start {start!r} is not a file, 'uniform' or a state ({some_of(states)})"
            )
        return read_start(start, states)
    if isinstance(start, os.PathLike | Frame):
        return read_start(start, states)
    return start_vector(start, states)
