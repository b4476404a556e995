"""`read_log`: a `Log` from a user's tables, checked against the MDP and the logging policies."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.limits import MAX_ROWS, check_size
from psc_opt._util.types import BoolArray, IntArray
from psc_opt.data.counts import chunks
from psc_opt.data.dataset import Dataset
from psc_opt.data.updating import updated
from psc_opt.errors import InputError, warn
from psc_opt.io.processes.source import is_table
from psc_opt.io.tables import column_roles
from psc_opt.io.tables.columns import Headings
from psc_opt.mdp.cmp import CMP, idle_states
from psc_opt.mdp.episodes import with_episodes
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.mdp.labels import some_of
from psc_opt.mdp.transition_rows import pairs_at, states_at
from psc_opt.mdp.transitions import END, flagged, places
from psc_opt.rl.estimators.cells import Cells
from psc_opt.rl.log import Log
from psc_opt.rl.policies import align_policies

Where = Callable[[int], str]
"""Names the file and line of a step, for a message."""

_WAY_OUT = 'if the model may be wrong, use compare or the estimator "counts" (strict=False)'


@public
def read_log(
    cmp: CMP,
    policies: PoliciesLike | None,
    source: Any,
    *,
    strict: bool = True,
    columns: Mapping[str, Any] | Headings | None = None,
    convention: str | None = None,
    episodic: bool | None = None,
) -> Log:
    """Read logged steps and their rewards, and check them against an MDP.

    A table may have any form of a dataset that `psc_opt.load` reads, and needs a column `reward`.
    With a column `count`, each of a row's steps earned the row's reward, which must not be a mean.
    A column `propensity`, the probability of the logged action, is only used to test for
    confounding. If the logged episodes end, they are read against the MDP with its ends, even if
    `cmp` was loaded with `episodic=False`.

    Parameters
    ----------
    cmp : CMP
        The MDP that the steps were taken in, stated or estimated. With a horizon, the steps must
        form episodes. Steps past the horizon are refused if `cmp` is stated, and else dropped.
    policies : policy, list of policies or None
        The logging policies, or None if they are not known. Only importance sampling and `optimise`
        need them, and they can narrow a guaranteed interval. Several policies need a column
        `policy`, which counts from 0 and is constant within each episode. Otherwise they are
        ignored, with a warning.
    source : path, data frame, or list of those
        CSV or Parquet files, or pandas data frames, with at most 20 million steps in all.
    strict : bool, default True
        Whether to refuse a state or action that a stated `cmp` lacks, a first state or transition
        of probability 0, and an action that its logging policy never takes. With False, and always
        if `cmp` is estimated, such steps are kept. `Log.cmp` is then estimated from the log plus
        half a step of `cmp` at each state-action pair, and no interval is guaranteed. New states
        and actions get a warning, since they may be misspelt.
    columns : mapping, optional
        The heading of each column that has no usual name, as in `psc_opt.load`.
    convention : {"rlds", "scope-rl", "next-step", "same-step"}, optional
        How the table marks the ends of episodes, as in `psc_opt.load`.
    episodic : bool, optional
        Whether episodes that stop without a flag ended (True) or were cut off (False). An estimated
        `cmp` supplies the value that it was loaded with.

    Returns
    -------
    Log
        The steps, with the MDP and the policies.

    Raises
    ------
    InputError
        For a step that cannot be read or is refused, naming its line. Whatever `strict` is, also if
        a stated `cmp` rules out half the steps or more, or `cmp` has none of the logged states.

    Examples
    --------
    >>> import pandas as pd
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> steps = pd.DataFrame(
    ...     {"episode": [0, 0, 1, 1], "state": [1, 2, 2, 3], "action": "up", "reward": 0.5}
    ... )
    >>> rl.read_log(psc.load("river-swim"), "uniform", steps)
    Log('river-swim:6', k=1, 2 episodes, 4 steps)
    """
    headings = columns if isinstance(columns, Headings) else Headings(columns, column_roles.ROLES)
    if episodic is None and cmp.estimate:
        episodic = cmp.estimate.episodic
    model, dataset, where = _read_dataset(
        cmp,
        source,
        headings,
        convention=convention,
        episodic=episodic,
        numbered_policies=policies is not None,
    )
    if headings is not columns:  # A caller who passes `Headings` checks them after all its tables.
        headings.check_found()
    _check_horizon(model, dataset, where)
    from_counts = dataset.count is not None and bool(dataset.count.max() > 1)
    dataset, where = _with_counts_expanded(dataset, where)
    log = _log_in_model_or_estimate(model, dataset, where, strict)
    log = replace(log, model=None if log.cmp is cmp else cmp, from_counts=from_counts)
    if policies is None:
        return log
    return _with_policies(log, policies, where, strict=strict and cmp.estimate is None)


def _read_dataset(
    cmp: CMP, source: Any, headings: Headings, **options: Any
) -> tuple[CMP, Dataset, Where]:
    """Read the tables, and return the MDP that they were read against with their steps.

    That MDP is `cmp`, unless time goes on in the absorbing states of `cmp` and the logged episodes
    end there. Then it is `cmp` with those states as its ends, which has the same returns.
    """
    logs = import_module("psc_opt.io.logs.reading")
    tables = import_module("psc_opt.io.tables.sheet")
    sources = source if isinstance(source, list | tuple) else [source]
    if not (sources and all(map(is_table, sources))):
        raise InputError(f"a log is a path, a data frame or a list of those, not {source!r:.60}")
    header = headings.applied(column_roles.STEPS)
    sources = [Path(one) if isinstance(one, str | os.PathLike) else one for one in sources]
    sheets = [tables.Sheet(one, header) for one in sources]

    def read_against(model: CMP) -> tuple[CMP, Dataset, Where]:
        terminal = model.estimate.named_ends if model.estimate else ()
        reading = logs.Reading(
            headings=headings, horizon=model.horizon, terminal=terminal, model=model, **options
        )
        dataset, where = logs.read_dataset(sheets, reading)
        return model, dataset, where

    def read_with_ends() -> tuple[CMP, Dataset, Where]:
        return read_against(with_episodes(cmp.base, (), cmp.horizon, cmp.gamma, None))

    idle = [cmp.base.states[state] for state in np.flatnonzero(idle_states(cmp.base))]
    if cmp.terminal or not idle:
        return read_against(cmp)
    if cmp.estimate:
        return read_with_ends()
    _, dataset, where = read_against(cmp)
    if not np.isin(dataset.states, idle)[dataset.state].any():
        with_ends, ended_dataset, ended_where = read_with_ends()
        if (ended_dataset.successor == END).any():
            return with_ends, ended_dataset, ended_where
    return cmp, dataset, where


def _check_horizon(cmp: CMP, dataset: Dataset, where: Where) -> None:
    """Under a horizon, refuse steps that have no time or that come too late."""
    if not cmp.horizon:
        return
    if not dataset.in_episodes:
        raise InputError(
            f"{where(0)}: with a horizon, a log needs its episodes: add a column episode"
        )
    late = _first(dataset.step >= cmp.horizon)
    if late is not None:
        raise InputError(f"{where(late)}: the episode goes on past the horizon of {cmp.horizon}")


def _with_counts_expanded(dataset: Dataset, where: Where) -> tuple[Dataset, Where]:
    """Repeat each row as often as its count says, so that each entry is one step."""
    if dataset.count is None:
        return dataset, where
    fraction = _first(dataset.count % 1 != 0)
    if fraction is not None:
        raise InputError(f"{where(fraction)}: the count is not a whole number")
    check_size(int(dataset.count.sum()), MAX_ROWS, "steps", "use fewer")
    rows = np.repeat(np.arange(len(dataset)), dataset.count.astype(int))
    return replace(dataset, count=None)[rows], lambda step: where(rows[step])


def _log_in_model_or_estimate(model: CMP, dataset: Dataset, where: Where, strict: bool) -> Log:
    """The log in a stated model that allows every step, or else in an MDP estimated from both."""
    if model.estimate is None:
        log = _log_in(model, dataset)
        impossible = _impossible_steps(log)
        if not impossible.any():
            return log
        _check_impossible_steps(log, impossible, where, strict)
    _check_new_labels(model, dataset)
    return _log_in(updated(model, dataset), dataset)


def _log_in(cmp: CMP, dataset: Dataset) -> Log:
    """The steps as a log in `cmp`, without policies. A step that `cmp` lacks has the pair -1."""
    pair = np.empty(len(dataset), dtype=np.int32)
    actions = places(dataset.actions, cmp.actions)
    for chunk in chunks(len(dataset)):
        pair[chunk] = pairs_at(cmp, _states_in(cmp, dataset[chunk]), actions[dataset.action[chunk]])
    return Log(cmp=cmp, dataset=dataset, pair=pair, policies=np.empty((0, cmp.n_pairs)))


def _states_in(cmp: CMP, dataset: Dataset) -> IntArray:
    """Each step's index into `cmp.states`, or -1. Under a horizon, the time picks the copy."""
    if cmp.horizon:
        return states_at(cmp, dataset.states, dataset.state, dataset.step)
    return places(dataset.states, cmp.states)[dataset.state]


def _impossible_steps(log: Log) -> BoolArray:
    """Whether the MDP rules out each step: its pair, its transition, or its being the first."""
    cmp, dataset = log.cmp, log.dataset
    cells = Cells(cmp)
    new_states = (places(dataset.states, cmp.base.states) < 0) & ~dataset.terminal
    impossible = log.pair < 0
    for chunk in chunks(len(dataset)):
        pair = log.pair[chunk]
        impossible[chunk] |= flagged(dataset.next_state[chunk], new_states)
        impossible[chunk] |= cells.rules_out(pair, log.successor(chunk))
        if dataset.in_episodes:
            impossible[chunk] |= (dataset.step[chunk] == 0) & (cmp.start[cmp.pair_state[pair]] == 0)
    return impossible


def _check_impossible_steps(log: Log, impossible: BoolArray, where: Where, strict: bool) -> None:
    """Refuse the first impossible step, with its cause.

    Unless `strict`, the log passes if the MDP allows most of the steps in the states that it has.
    """
    cmp, dataset = log.cmp, log.dataset
    in_the_mdp = np.isin(dataset.states, cmp.base_states)[dataset.state]
    if not strict and 2 * np.count_nonzero(impossible & in_the_mdp) < np.count_nonzero(in_the_mdp):
        return
    at = int(impossible.argmax())
    step = dataset[at : at + 1]
    name = dataset.states[step.state[0]]
    state = int(_states_in(cmp, step)[0])
    pair = int(log.pair[at])
    if name not in cmp.declared_states:
        cause = f"the process has no state {name!r}"
    elif name not in cmp.base_states:
        cause = f"no policy takes a step in state {name!r}"
    elif state < 0:
        cause = f"no policy is in state {name!r} at step {step.step[0]}"
    elif pair < 0:
        cause = f"state {name!r} has no action {dataset.actions[step.action[0]]!r}"
    elif dataset.in_episodes and step.step[0] == 0 and cmp.start[state] == 0:
        cause = f"an episode starts in state {name!r}, and the process never does"
    elif step.successor[0] == END:
        cause = f"an episode cannot end after {cmp.describe_pair(pair)} in this process"
    else:
        next_name = dataset.states[step.next_state[0]]
        if next_name in cmp.declared_states:
            cause = f"state {next_name!r} cannot follow {cmp.describe_pair(pair)} in this process"
        else:
            cause = f"the process has no state {next_name!r}"
        if not dataset.last[at]:  # The next state stands on the next line.
            at += 1
    foreign = f"like most steps, so the log is not of {cmp.name}: check the source"
    raise InputError(f"{where(at)}: {cause}: {_WAY_OUT if strict else foreign}")


def _check_new_labels(model: CMP, dataset: Dataset) -> None:
    """Warn of states and actions that the model lacks, and refuse a log with only new states."""
    logged = [dataset.states[state] for state in np.flatnonzero(np.bincount(dataset.state))]
    new_states = sorted(set(logged).difference(model.declared_states))
    new_actions = [action for action in dataset.actions if action not in model.actions]
    if len(new_states) == len(logged):
        raise InputError(
            f"the log has none of the states of {model.name}, so it is not of that process"
        )
    for kind, names in (("states", new_states), ("actions", new_actions)):
        if names:
            warn(f"the log has {kind} that {model.name} lacks, which were added: {some_of(names)}")


def _with_policies(log: Log, policies: PoliciesLike, where: Where, strict: bool) -> Log:
    """The log with its logging policies, or unchanged if no one policy is known for each episode.

    If `strict`, an action that its policy never takes is refused.
    """
    vectors = np.array([one.vector for one in align_policies(log, policies, "logging policy")])
    k = len(vectors)
    numbers = log.dataset.policy
    if numbers is not None:
        unknown = _first(~np.isin(numbers, np.arange(k)))
        if unknown is not None:
            known = "the one policy is 0" if k == 1 else f"the policies are 0 to {k - 1}"
            raise InputError(f"{where(unknown)}: there is no policy {numbers[unknown]:g}: {known}")
    elif k > 1:
        warn(f"the log has no column policy to say which of the {k} played, so they are not used")
        return log
    with_policies = replace(log, policies=vectors)
    policy = with_policies.policy
    change = _first((policy[1:] != policy[:-1]) & ~log.last[:-1])
    if change is not None:
        cause = f"{where(change + 1)}: the policy changes within an episode"
        warn(f"{cause}, so the policies are not used")
        return log
    never_taken = _first((vectors == 0)[policy, log.pair]) if strict else None
    if never_taken is not None:
        pair = log.cmp.describe_pair(log.pair[never_taken])
        raise InputError(f"{where(never_taken)}: policy {policy[never_taken]} never takes {pair}")
    return with_policies


def _first(mask: BoolArray) -> int | None:
    """The index of the first True, or None."""
    return int(mask.argmax()) if mask.any() else None
