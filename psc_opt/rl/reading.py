"""A log from a user's tables, checked against the process and the policies."""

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
from psc_opt.data.counts import parts
from psc_opt.data.dataset import Dataset
from psc_opt.data.updating import updated
from psc_opt.errors import InputError, warn
from psc_opt.io import roles
from psc_opt.io.processes.source import is_table
from psc_opt.io.tables.columns import Headings
from psc_opt.mdp.cmp import CMP, idle_states
from psc_opt.mdp.episodes import with_episodes
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.mdp.labels import some_of
from psc_opt.mdp.transition_rows import pairs_at, states_at
from psc_opt.mdp.transitions import END, places
from psc_opt.rl.estimators.fitting import Cells
from psc_opt.rl.log import Log
from psc_opt.rl.policies import policies_on

Where = Callable[[int], str]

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
    """Read steps with their rewards from a CSV or Parquet file, a data frame, or a list of those.

    A column `policy` counts from 0 into `policies`, which may be None if they are not known. A step
    that cannot have happened is refused, unless the process is estimated or `strict` is False.
    `columns`, `convention` and `episodic` are as in `load`.
    """
    headings = columns if isinstance(columns, Headings) else Headings(columns, roles.ROLES)
    if episodic is None and cmp.estimate:
        episodic = cmp.estimate.episodic
    options = {"headings": headings, "convention": convention, "episodic": episodic}
    model, steps, where = _read(cmp, source, options | {"numbered_policies": policies is not None})
    if headings is not columns:
        headings.check_found()
    _check_horizon(model, steps, where)
    counted, (steps, where) = (
        steps.count is not None and steps.count.max() > 1,
        _one_each(steps, where),
    )
    log = _on(model, steps) if model.estimate is None else None
    if log is None or (impossible := _impossible(log)).any():
        if log is not None:
            _check_is_of(log, impossible, where, strict)
        _warn_of_new_labels(model, steps)
        log = _on(updated(model, steps), steps)
    log = replace(log, model=None if log.cmp is cmp else cmp, counted=bool(counted))
    if policies is None:
        return log
    return _with_policies(log, policies, where, strict and cmp.estimate is None)


def _read(cmp: CMP, source: Any, options: dict[str, Any]) -> tuple[CMP, Dataset, Where]:
    """A log whose episodes end is read against the process with its ends. Returns are the same."""
    logs, tables = (
        import_module(f"psc_opt.io.{name}") for name in ("logs.reading", "tables.sheet")
    )
    given = source if isinstance(source, list | tuple) else [source]
    if not (given and all(map(is_table, given))):
        raise InputError(f"a log is a path, a data frame or a list of those, not {source!r:.60}")
    header = options["headings"].applied(roles.STEPS)
    paths = [Path(one) if isinstance(one, str | os.PathLike) else one for one in given]
    sheets = [tables.Sheet(one, header) for one in paths]

    def against(model: CMP) -> tuple[CMP, Dataset, Where]:
        named = model.estimate.named_ends if model.estimate else ()
        reading = logs.Reading(**options, horizon=model.horizon, terminal=named, model=model)
        steps, where = logs.read_dataset(sheets, reading)
        return model, steps, where

    idle = [cmp.base.states[state] for state in np.flatnonzero(idle_states(cmp.base))]
    if cmp.terminal or not idle:
        return against(cmp)
    if cmp.estimate is None:
        _, steps, _ = as_given = against(cmp)
        if np.isin(steps.states, idle)[steps.state].any():
            return as_given
    ended = against(with_episodes(cmp.base, (), cmp.horizon, cmp.gamma, None))
    return ended if cmp.estimate or (ended[1].successor == END).any() else as_given


def _check_horizon(cmp: CMP, steps: Dataset, where: Where) -> None:
    if cmp.horizon and not steps.in_episodes:
        raise InputError(
            f"{where(0)}: with a horizon, a log needs its episodes: add a column episode"
        )
    if cmp.horizon and (at := _first(steps.step >= cmp.horizon)) is not None:
        raise InputError(f"{where(at)}: the episode goes on past the horizon of {cmp.horizon}")


def _one_each(steps: Dataset, where: Where) -> tuple[Dataset, Where]:
    """With each counted row repeated."""
    if steps.count is None:
        return steps, where
    if (at := _first(steps.count % 1 != 0)) is not None:
        raise InputError(f"{where(at)}: the count is not a whole number")
    check_size(int(steps.count.sum()), MAX_ROWS, "steps", "use fewer")
    rows = np.repeat(np.arange(len(steps)), steps.count.astype(int))
    return replace(steps, count=None)[rows], lambda step: where(rows[step])


def _on(cmp: CMP, steps: Dataset) -> Log:
    """A step that the process lacks has the pair -1."""
    pair, actions = np.empty(len(steps), dtype=np.int32), places(steps.actions, cmp.actions)
    for part in parts(len(steps)):
        pair[part] = pairs_at(cmp, _states(cmp, steps[part]), actions[steps.action[part]])
    return Log(cmp=cmp, dataset=steps, pair=pair, policies=np.empty((0, cmp.n_pairs)))


def _states(cmp: CMP, steps: Dataset) -> IntArray:
    """A log's states are those of the base process. With a horizon, each goes with its step."""
    if cmp.horizon:
        return states_at(cmp, steps.states, steps.state, steps.step)
    return places(steps.states, cmp.states)[steps.state]


def _impossible(log: Log) -> BoolArray:
    """The steps that take a pair, start in a state or make a move that the process rules out."""
    cmp, steps, cells = log.cmp, log.dataset, Cells(log.cmp)
    found = log.pair < 0
    new = np.append((places(steps.states, cmp.base.states) < 0) & ~steps.terminal, [False] * 3)
    for part in parts(len(steps)):
        pair, successor = log.pair[part], log.successor(part)
        found[part] |= new[steps.next_state[part]] | cells.rules_out(pair, successor)
        if steps.in_episodes:
            found[part] |= (steps.step[part] == 0) & (cmp.start[cmp.pair_state[pair]] == 0)
    return found


def _check_is_of(log: Log, impossible: BoolArray, where: Where, strict: bool) -> None:
    """Even a model that may be wrong must allow most of the steps in its own states."""
    cmp, steps = log.cmp, log.dataset
    own = np.isin(steps.states, cmp.base_states)[steps.state]
    if not strict and 2 * np.count_nonzero(impossible & own) < np.count_nonzero(own):
        return
    at, foreign = int(impossible.argmax()), f"the log is not of {cmp.name}: check the source"
    one = steps[at : at + 1]
    name, state, pair = steps.states[one.state[0]], int(_states(cmp, one)[0]), int(log.pair[at])
    if name not in cmp.declared_states:
        cause = f"the process has no state {name!r}"
    elif name not in cmp.base_states:
        cause = f"no policy takes a step in state {name!r}"
    elif state < 0:
        cause = f"no policy is in state {name!r} at step {one.step[0]}"
    elif pair < 0:
        cause = f"state {name!r} has no action {steps.actions[one.action[0]]!r}"
    elif steps.in_episodes and one.step[0] == 0 and cmp.start[state] == 0:
        cause = f"an episode starts in state {name!r}, and the process never does"
    elif one.successor[0] == END:
        cause = f"an episode cannot end after {cmp.describe_pair(pair)} in this process"
    else:
        after = steps.states[one.next_state[0]]
        cause = f"state {after!r} cannot follow {cmp.describe_pair(pair)} in this process"
        cause = cause if after in cmp.declared_states else f"the process has no state {after!r}"
        at += not steps.last[at]
    raise InputError(
        f"{where(at)}: {cause}: {_WAY_OUT if strict else f'like most steps, so {foreign}'}"
    )


def _warn_of_new_labels(model: CMP, steps: Dataset) -> None:
    """One may be a misspelling."""
    acted = [steps.states[state] for state in np.flatnonzero(np.bincount(steps.state))]
    states = sorted(set(acted).difference(model.declared_states))
    actions = [action for action in steps.actions if action not in model.actions]
    if len(states) == len(acted):
        raise InputError(
            f"the log has none of the states of {model.name}, so it is not of that process"
        )
    for what, names in ("states", states), ("actions", actions):
        if names:
            message = f"the log has {what} that {model.name} lacks, which were added"
            warn(f"{message}: {some_of(names)}")


def _with_policies(log: Log, policies: PoliciesLike, where: Where, strict: bool) -> Log:
    vectors = np.array([policy.vector for policy in policies_on(log, policies, "logging policy")])
    numbers, k = log.dataset.policy, len(vectors)
    if numbers is None and k > 1:
        message = f"the log has no column policy to say which of the {k} played"
        warn(f"{message}, so they are not used")
        return log
    if numbers is not None and (at := _first(~np.isin(numbers, np.arange(k)))) is not None:
        known = "the one policy is 0" if k == 1 else f"the policies are 0 to {k - 1}"
        raise InputError(f"{where(at)}: there is no policy {numbers[at]:g}: {known}")
    played = replace(log, policies=vectors)
    if (at := _first((played.policy[1:] != played.policy[:-1]) & ~log.last[:-1])) is not None:
        message = f"{where(at + 1)}: the policy changes within an episode"
        warn(f"{message}, so the policies are not used")
        return log
    if strict and (at := _first((vectors == 0)[played.policy, log.pair])) is not None:
        pair = log.cmp.describe_pair(log.pair[at])
        raise InputError(f"{where(at)}: policy {played.policy[at]} never takes {pair}")
    return played


def _first(marked: BoolArray) -> int | None:
    return int(marked.argmax()) if marked.any() else None
