"""`load`: read an MDP from any kind of source, and settle its discount, start and episode ends."""

import math
import os
from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from psc_opt._util.arguments import HORIZON_OR_INFINITY, public_with
from psc_opt._util.limits import DEFAULT_GAMMA, MAX_GAMMA
from psc_opt.data.estimation import with_step_rewards
from psc_opt.errors import InputError
from psc_opt.io.processes import domains
from psc_opt.io.processes.gym import from_environment, make_environment
from psc_opt.io.processes.npz import from_npz
from psc_opt.io.processes.source import LoadOptions, SimulatorLog, Source, is_table
from psc_opt.io.tables import column_roles
from psc_opt.io.tables.columns import Headings
from psc_opt.mdp.arrays import Layout
from psc_opt.mdp.cmp import CMP, assemble, check_gamma
from psc_opt.mdp.episodes import check_that_all_end, with_episodes
from psc_opt.mdp.transitions import Untried

_NEGLIGIBLE_WEIGHT = 0.01
"""A time limit is left out if the discount leaves the steps beyond it at most this weight."""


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
    """Read a tabular MDP, or estimate one from logged steps.

    Parameters
    ----------
    source : str, path, data frame, list, Gymnasium environment or CMP
        One of these:

        - `"river-swim[:N]"`: Strehl and Littman's chain of N states (6 by default, at least 3),
          with the actions `down` and `up`. It starts in state 1 or 2.
        - `"gridworld[:N]"`: N x N cells (3), numbered row by row from the start, 0. With
          probability 0.1 a move is drawn from all of `up`, `right`, `down` and `left`.
        - `"inventory[:N]"`: a shop with N places on its shelf (12), which starts empty. The state
          is the stock, the action an order, and the reward the day's profit.
        - `"random:STATES[:ACTIONS[:SEED]]"`: up to 3 random next states for each state-action pair.
          The defaults are 2 actions and seed 0, and the start is state 0.
        - `"gym:ID"` (which needs the extra `gym`) or an environment, with its transitions in `P`.
          Every terminated transition goes to one added state, `terminal`. A wrapper that may change
          the MDP is refused, but a `RewardWrapper` that depends only on the reward is applied.
        - An npz file with the array `transitions`, and optionally `start`, `rewards`, `states` and
          `actions`, as in `CMP.from_arrays`. An array `terminal` holds a flag for each state, or
          the indices or labels of terminal states. Nothing is unpickled.
        - A table of transitions, with the columns `state`, `action`, `next_state` and
          `probability`, and optionally `reward` or `cost`, and a flag `terminated` or `done`. Rows
          for one transition add up. A table is a data frame, a Parquet file, or a UTF-8 text file
          such as CSV, which may be compressed as `.gz`, `.bz2` or `.xz`.
        - A log, which is a table without probabilities, or a list of logs. It needs the columns
          `state` and `action`, and either `next_state` or something that marks episodes: `episode`,
          `step`, or flags such as `terminated` and `truncated`. The MDP is estimated from the
          counts and the mean rewards, with a warning.
        - A `CMP`, to change its discount, start or ends. States that it has dropped stay dropped.
    gamma : float, optional
        The discount, above 0 and at most 0.999999, or else 1 if there is a horizon or every policy
        ends its episodes. Built-ins and Gymnasium default to 0.95, and a `CMP` to its own. Files
        and data frames have no default. With a new `horizon` the default is 1.
    start : optional
        The start distribution: a state, `"uniform"`, `{state: probability}`, a vector over the
        source's states, or a table with the columns `state` and `probability`. It replaces the
        source's own, which for a log is that of its episodes' first states. It is needed if the
        source has none. A string that names both a state and a file means the state.
    layout : {"sas", "ass"}, optional
        The axes of an npz file's transitions: (S, A, S) or (A, S, S). It is needed only if S = A
        and the two readings differ.
    episodic : bool, optional
        By default an episode ends where the source marks an end, and in a state that no action
        leaves and that pays nothing. With False, time goes on in those states, as in the paper.
        For a log without flags, True says that its episodes ended, and False that they were cut
        off. A log that leaves this in doubt is refused without `episodic`, `gamma=1` or a horizon.
    terminal : state or list of states, optional
        More states in which an episode ends.
    horizon : int or math.inf, optional
        Episodes end after at most so many steps. The MDP gets a copy `STATE@STEP` of each state for
        each step, from 0, at which the state can be met. A log's later steps are dropped with a
        warning, unless the log is one run of over ten horizons. With `horizon=1`, each row of a log
        is an episode. An environment's time limit T is left out if `gamma**T <= 0.01`. Otherwise it
        is refused until `horizon=T` keeps it, or `horizon=math.inf` lifts it.
    untried : {"drop", "pool"}, optional
        What an action is that the logs never take in some state: impossible ("drop"), or like that
        state's other actions together ("pool"). Without `untried`, a later computation that depends
        on the choice is refused.
    columns : mapping, optional
        `{role: heading}` for a table with headings of its own. The roles are `state`, `action`,
        `next_state`, `probability`, `reward`, `cost`, `count`, `policy`, `propensity`, `episode`,
        `env`, `step`, `terminated`, `truncated`, `done` and `masked_actions`. Usual headings such
        as `obs`, `s'` or `r` need no entry, and case, spaces and punctuation do not matter.
        `state` and `next_state` may each be a list of headings, and a state is then a tuple. Other
        columns are ignored with a warning, but one that would change the reading if it had some
        role is refused. `{role: None}` says that no column has that role.
    convention : {"rlds", "scope-rl", "next-step", "same-step"}, optional
        How a log marks its ends: as RLDS or SCOPE-RL does, or as Gymnasium's vector environments do
        in these two autoreset modes. RLDS is recognised by its columns `is_first` and `is_last`. A
        log that shows the signs of SCOPE-RL or of next-step is refused without `convention`.

    Returns
    -------
    CMP
        The MDP, with its rewards if the source has any, and without the states that the start
        cannot reach. Labels are strings, and `1.0` is the label `"1"`. An action whose
        probabilities are all 0 is one that its state lacks, and a state without actions is
        absorbing. A distribution is rescaled if its sum is within 1e-6 of 1 or, with a warning,
        if the sum is within 0.01 and rounding explains the difference.

    Raises
    ------
    InputError
        If the input is wrong or ambiguous, if an option does not apply to the source, or past
        100,000 states, 1,000,000 state-action pairs, 20,000,000 transitions or rows, or 2 GB in a
        table or an array once unpacked.

    Warns
    -----
    InputWarning
        If the input was read with some judgement, which the message states.

    Examples
    --------
    >>> import psc_opt as psc
    >>> river = psc.load("river-swim")
    >>> river.n_states, river.actions, river.gamma
    (6, ('down', 'up'), 0.95)
    >>> psc.load(river, horizon=2, start=1).states
    ('1@0', '0@1', '1@1', '2@1')

    A table of transitions:

    >>> from pathlib import Path
    >>> rows = [
    ...     "state,action,next_state,probability,reward",
    ...     "working,run,working,0.9,1",
    ...     "working,run,broken,0.1,1",
    ...     "broken,repair,working,1,-5",
    ... ]
    >>> _ = Path("machine.csv").write_text("\\n".join(rows))
    >>> machine = psc.load("machine.csv", gamma=0.9, start="working")
    >>> machine.pairs
    (('broken', 'repair'), ('working', 'run'))
    >>> machine.rewards.round(2).tolist()
    [-5.0, 1.0]
    """
    if gamma is not None:
        check_gamma(gamma, episodic=True)
    if untried not in (None, "drop", "pool"):
        raise InputError(f'untried is "drop" or "pool", not {untried!r}')
    if layout is not None and not _is_npz(source):
        raise InputError("a layout applies only to an npz file")
    changes = gamma, start, episodic, terminal, horizon, untried, columns, convention
    if isinstance(source, CMP) and all(option is None for option in changes):
        return source

    old_horizon = source.horizon if isinstance(source, CMP) else None
    n_steps = old_horizon
    if horizon is not None:
        n_steps = None if horizon == math.inf else int(horizon)
    if gamma is None and n_steps is not None and old_horizon is None:
        gamma = 1.0
    if episodic is not None:
        episodic = bool(episodic)
    must_end = gamma == 1 and n_steps is None
    # The command line shares its `Headings` between the source and a log, and checks them itself.
    headings = columns if isinstance(columns, Headings) else Headings(columns, column_roles.ROLES)
    options = LoadOptions(
        start=start,
        layout=layout,
        episodic=True if episodic is None and must_end else episodic,
        terminal=terminal,
        horizon=n_steps,
        untried=untried,
        headings=headings,
        convention=convention,
    )
    read = _read(source, options)

    is_estimate = read.dynamics.estimate is not None
    if headings is not columns:
        headings.check_found()
        if convention and (not is_estimate or isinstance(source, CMP)):
            raise InputError(f"a convention applies only to a log, and {read.name} is none")
    if untried and not is_estimate:
        raise InputError(f"untried applies only to a log, and {read.name} has probabilities")
    if gamma is None:
        gamma = read.gamma
    if gamma is None or read.start is None:
        raise _incomplete_source_error(read, gamma)
    if horizon is None and episodic is not False:
        _check_time_limit(read, gamma)
    if episodic is None:
        episodic = read.episodic

    declared = source.declared_states if isinstance(source, CMP) else read.dynamics.states
    terminal_states = {*read.terminal, *options.terminal_labels(declared)}
    base = assemble(read.dynamics, read.start, min(gamma, MAX_GAMMA), read.name, terminal_states)
    base = replace(base, declared_states=declared)
    cmp = with_step_rewards(with_episodes(base, terminal_states, n_steps, gamma, episodic))
    check_that_all_end(cmp)
    return cmp


def _read(source: Any, options: LoadOptions) -> Source:
    """Call the reader for this kind of source."""
    if isinstance(source, CMP):
        return _from_cmp(source, options)
    if isinstance(source, str) and source.partition(":")[0] in domains.DOMAINS:
        name, (dynamics, default_start) = domains.build(source)
        start = options.start_distribution(dynamics.states, default_start)
        return Source(name=name, dynamics=dynamics, start=start, gamma=DEFAULT_GAMMA)
    if isinstance(source, str) and source.startswith("gym:"):
        with closing(make_environment(source.removeprefix("gym:"))) as env:
            return from_environment(env, options)
    if _is_npz(source):
        return from_npz(source, options)
    if isinstance(source, SimulatorLog):
        from psc_opt.io.processes.from_tables import from_simulator_log

        return from_simulator_log(source, options)
    tables = source if isinstance(source, list | tuple) else [source]
    if tables and all(map(is_table, tables)):
        from psc_opt.io.processes.from_tables import from_tables  # pandas is slow to import.

        return from_tables(tables, options)
    if hasattr(source, "unwrapped"):
        return from_environment(source, options)
    raise InputError(
        f"cannot load a {type(source).__name__}: give a name, a path, an environment, a data "
        "frame or a list of logs, or pass arrays to CMP.from_arrays"
    )


def _is_npz(source: object) -> bool:
    return isinstance(source, str | os.PathLike) and Path(source).suffix.lower() == ".npz"


def _from_cmp(cmp: CMP, options: LoadOptions) -> Source:
    """A loaded MDP as a source again: without its horizon, and with its terminal states."""
    base = cmp.base
    estimate = cmp.estimate
    if estimate:
        if options.untried not in (None, estimate.untried):
            if "pool" in (options.untried, estimate.untried):
                raise InputError("to change untried, load the log itself again")
            estimate = replace(estimate, untried="drop")
        estimate = replace(
            estimate,
            episodes=estimate.episodes if options.start is None else None,
            named_ends=(*estimate.named_ends, *options.terminal_labels(cmp.declared_states)),
        )
        base = replace(base, estimate=estimate)
    # An MDP without terminal states gets none from its idle states, unless an option asks for ends.
    asks_for_ends = options.episodic or options.terminal_list() or options.horizon != cmp.horizon
    return Source(
        name=cmp.name,
        dynamics=base,
        start=options.start_distribution(base.states, base.start),
        gamma=cmp.gamma,
        terminal=cmp.terminal,
        episodic=None if cmp.terminal or asks_for_ends else False,
    )


def _incomplete_source_error(read: Source, gamma: float | None) -> InputError:
    missing = []
    if gamma is None:
        missing.append("a discount (--gamma 0.95, say)")
    if read.start is None:
        missing.append("a start (--start STATE, uniform or FILE)")
    return InputError(f"{read.name} needs {' and '.join(missing)}")


def _check_time_limit(read: Source, gamma: float) -> None:
    """Refuse to leave out an environment's time limit, unless the discount hides later steps."""
    limit = read.time_limit
    if limit and gamma**limit > _NEGLIGIBLE_WEIGHT:
        raise InputError(
            f"{read.name} stops its episodes after {limit:,} steps, which matters at gamma = "
            f"{gamma:g}: give horizon={limit} (--horizon) to keep that time limit, or "
            "horizon=math.inf (--horizon inf) to lift it"
        )
