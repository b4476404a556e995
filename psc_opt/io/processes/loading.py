"""`load`: tell what kind of source was given, and settle its discount, start and ends."""

import math
import os
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from psc_opt._util.arguments import HORIZON_OR_INFINITY, public_with
from psc_opt._util.files import PathLike
from psc_opt._util.limits import DEFAULT_GAMMA, MAX_GAMMA
from psc_opt.data.estimation import with_step_rewards
from psc_opt.errors import InputError
from psc_opt.io import roles
from psc_opt.io.processes import domains, gym, wrappers
from psc_opt.io.processes.npz import marked_states, read_npz
from psc_opt.io.processes.source import Options, Source, existing, is_table
from psc_opt.io.tables.columns import Headings
from psc_opt.mdp.arrays import Layout, dynamics_of
from psc_opt.mdp.cmp import CMP, assemble, check_gamma
from psc_opt.mdp.episodes import check_that_all_end, with_episodes
from psc_opt.mdp.transitions import TERMINAL, Untried

_NEGLIGIBLE = 0.01
"""A time limit is left out if the discount leaves the steps beyond it at most this share."""

_Reader = Callable[[Any, Options], Source]


@public_with(horizon=HORIZON_OR_INFINITY)
def load(
    source: Any,
    *,
    gamma: float | None = None,
    start: Any = None,
    layout: Layout | None = None,
    episodic: bool | None = None,
    terminal: Any = None,
    horizon: float | None = None,
    untried: Untried | None = None,
    columns: Mapping[str, Any] | Headings | None = None,
    convention: str | None = None,
) -> CMP:
    """Read a process, or estimate one from logs.

    Args:
        source: "river-swim[:N]", "gridworld[:N]", "inventory[:N]",
            "random:STATES[:ACTIONS[:SEED]]", "gym:ID", a Gymnasium environment, an npz file, a CMP,
            or a table: a CSV file, a Parquet file or a data frame. A table without probabilities is
            a log, and a list of logs serves.
        gamma: The discount. Built-ins and Gymnasium default to 0.95; files have no default.
        start: A state, "uniform", `{state: probability}`, a vector over the states, or a table
            with the columns state and probability. It replaces the source's own start.
        layout: The axes of an npz file's transitions: "sas" for (S, A, S), "ass" for (A, S, S).
        episodic: By default an episode ends where the source marks an end, and in a state that no
            action leaves and that pays nothing. With False, time goes on there, as in the paper.
            For a log without flags, True says that its episodes ended, and False that they were
            cut off.
        terminal: One more terminal state, or a list of them.
        horizon: Episodes end after so many steps at the latest, and the discount defaults to 1.
            It replaces an environment's time limit, which `math.inf` therefore lifts.
        untried: What an action is that the logs never take in a state: impossible ("drop"), or
            like that state's other actions together ("pool").
        columns: `{role: heading}` for a table with headings of its own. A state may have a list.
        convention: How a log marks its ends: "rlds", "scope-rl", "next-step" or "same-step".
    """
    if gamma is not None:
        check_gamma(gamma, episodic=True)
    timeless, horizon = horizon == math.inf, None if horizon == math.inf else horizon
    if untried not in (None, "drop", "pool"):
        raise InputError(f'untried is "drop" or "pool", not {untried!r}')
    if layout is not None and not _is_npz(source):
        raise InputError("a layout applies only to an npz file")
    if gamma is None and horizon and not getattr(source, "horizon", None):
        gamma = 1.0
    if isinstance(source, CMP):
        unchanged = gamma, start, episodic, terminal, horizon, untried, columns, convention
        if all(option is None for option in unchanged) and not timeless:
            return source
        horizon = None if timeless else horizon or source.horizon
    headings = columns if isinstance(columns, Headings) else Headings(columns, roles.ROLES)
    options = Options(
        start=start,
        layout=layout,
        episodic=(gamma == 1 and not horizon) or None if episodic is None else bool(episodic),
        terminal=terminal,
        horizon=None if horizon is None else int(horizon),
        untried=untried,
        headings=headings,
        convention=convention,
    )
    found = _reader(source)(source, options)
    if headings is not columns:  # The command line shares its own between the source and a log.
        headings.check_found()
        if convention and (found.dynamics.estimate is None or isinstance(source, CMP)):
            raise InputError(f"a convention applies only to a log, and {found.name} is none")
    if untried and found.dynamics.estimate is None:
        raise InputError(f"untried applies only to a history, and {found.name} has probabilities")
    gamma = found.gamma if gamma is None else gamma
    if gamma is None or found.start is None:
        asked = ["a discount (--gamma 0.95, say)"] if gamma is None else []
        asked += ["a start (--start STATE, uniform or FILE)"] if found.start is None else []
        raise InputError(f"{found.name} needs {' and '.join(asked)}")
    if not (horizon or timeless or episodic is False):
        _check_time_limit(found, gamma)

    declared = source.declared_states if isinstance(source, CMP) else found.dynamics.states
    ends = {*found.terminal, *options.named_ends(declared)}
    base = assemble(found.dynamics, found.start, min(gamma, MAX_GAMMA), found.name, ends)
    base = replace(base, declared_states=declared)
    episodic = found.episodic if episodic is None else bool(episodic)
    cmp = with_step_rewards(with_episodes(base, ends, options.horizon, gamma, episodic))
    check_that_all_end(cmp)
    return cmp


def _check_time_limit(found: Source, gamma: float) -> None:
    limit = found.time_limit
    if limit and gamma**limit > _NEGLIGIBLE:
        raise InputError(
            f"{found.name} stops its episodes after {limit:,} steps, which matters at gamma = "
            f"{gamma:g}: give horizon={limit} (--horizon) to keep that time limit, or "
            "horizon=math.inf (--horizon inf) to lift it"
        )


def _reader(source: Any) -> _Reader:
    for takes, read in _READERS:
        if takes(source):
            return read
    raise InputError(
        f"cannot load a {type(source).__name__}: give a name, a path, an environment, a data "
        "frame or a list of logs, or pass arrays to CMP.from_arrays"
    )


def _from_process(cmp: CMP, options: Options) -> Source:
    base, estimate = cmp.base, cmp.estimate
    if estimate and options.untried not in (None, estimate.untried):
        if options.untried == "pool" or estimate.untried == "pool":
            raise InputError("to change untried, load the history itself again")
        estimate = replace(estimate, untried="drop")
    if estimate:
        named = *estimate.named_ends, *options.named_ends(cmp.declared_states)
        episodes = estimate.episodes if options.start is None else None
        base = replace(base, estimate=replace(estimate, episodes=episodes, named_ends=named))
    # A process that was read as in the paper stays so, unless the new options ask for ends.
    other_horizon = options.horizon != cmp.horizon
    timeless = not cmp.terminal and not (options.episodic or options.listed_ends() or other_horizon)
    return Source(
        name=cmp.name,
        dynamics=base,
        start=options.start_over(base.states, base.start),
        gamma=cmp.gamma,
        terminal=cmp.terminal,
        episodic=False if timeless else None,
    )


def _from_domain(source: str, options: Options) -> Source:
    name, (dynamics, start) = domains.build(source)
    return Source(name, dynamics, options.start_over(dynamics.states, start), DEFAULT_GAMMA)


def _from_gym_id(source: str, options: Options) -> Source:
    with closing(gym.make(source.removeprefix("gym:"))) as env:
        return _from_environment(env, options)


def _from_environment(env: Any, options: Options) -> Source:
    dynamics, own = gym.read_environment(env), getattr(env.unwrapped, "initial_state_distrib", None)
    start = options.start_over(dynamics.states, own, added=1)
    ends = [TERMINAL] if options.episodic is False else gym.terminal_states(dynamics)
    limit = wrappers.time_limit(env)
    return Source(gym.name_of(env), dynamics, start, DEFAULT_GAMMA, ends, time_limit=limit)


def _from_npz(source: PathLike, options: Options) -> Source:
    arrays = read_npz(path := existing(source))
    start, marks = arrays.pop("start", None), arrays.pop("terminal", None)
    dynamics = dynamics_of(**arrays, layout=options.layout)
    terminal = () if marks is None else marked_states(path, marks, dynamics.states)
    return Source(path.name, dynamics, options.start_over(dynamics.states, start), None, terminal)


def _from_tables(source: Any, options: Options) -> Source:
    """pandas takes a while to import, so it waits until a table is read."""
    return import_module("psc_opt.io.processes.from_tables").from_tables(source, options)


def _is_domain(source: object) -> bool:
    return isinstance(source, str) and source.partition(":")[0] in domains.DOMAINS


def _is_npz(source: object) -> bool:
    return isinstance(source, str | os.PathLike) and Path(source).suffix.lower() == ".npz"


def _are_tables(source: object) -> bool:
    return isinstance(source, list | tuple) and bool(source) and all(map(is_table, source))


_READERS: list[tuple[Callable[[Any], bool], _Reader]] = [
    (lambda source: isinstance(source, CMP), _from_process),
    (_is_domain, _from_domain),
    (lambda source: isinstance(source, str) and source.startswith("gym:"), _from_gym_id),
    (_is_npz, _from_npz),
    (lambda source: is_table(source) or _are_tables(source), _from_tables),
    (lambda source: hasattr(source, "unwrapped"), _from_environment),
]
"""For each kind of source, how to tell it and how to read it. The first that fits is used."""
