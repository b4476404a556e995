"""A log from a user's table, checked against the process and the policies."""

import warnings

import numpy as np
from scipy import sparse

from psc_opt._types import BoolArray, IntArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.files import PathLike
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.policy import PoliciesLike, as_vectors
from psc_opt.rl.log import COLUMNS, Log
from psc_opt.sources.columns import Column
from psc_opt.sources.ids import read_ids
from psc_opt.sources.tables import Frame, Table, read_table

_COLUMNS = [Column(name, number=name in ("policy", "step", "reward")) for name in COLUMNS]


def read_log(cmp: CMP, policies: PoliciesLike, source: PathLike | Frame) -> Log:
    """Read a file or data frame with the columns policy, episode, step, state, action and reward.

    `policy` counts from 0 into `policies`. An episode is the rows that share a policy and an
    episode label, in any order. A step that cannot have happened is refused.
    """
    vectors = as_vectors(cmp, policies)
    table = read_table(source, _COLUMNS)
    for column, known in ("state", cmp.declared_states), ("action", cmp.actions), ("episode", ()):
        (table.labels[column],) = read_ids(table, [column], known)
    policy = _policy_numbers(table, len(vectors))
    order, step = _in_episodes(table, policy)
    pair = _pairs(table, cmp, step[np.argsort(order)])
    if (row := _first(vectors[policy, pair] == 0)) is not None:
        raise InputError(
            f"{table.where(row)}: policy {policy[row]} never takes {cmp.describe_pair(pair[row])}"
        )
    _check_moves(table, cmp, order, step, pair[order])
    return Log(
        cmp=cmp,
        policies=vectors,
        policy=policy[order],
        step=step,
        pair=pair[order],
        reward=table.numbers["reward"][order],
    )


def _first(marked: BoolArray) -> int | None:
    return int(marked.argmax()) if marked.any() else None


def _text(table: Table, column: str, row: int) -> str:
    return table.labels[column].names[table.labels[column].codes[row]]


def _policy_numbers(table: Table, k: int) -> IntArray:
    numbers = table.numbers["policy"]
    if (row := _first(~np.isin(numbers, np.arange(k)))) is not None:
        known = "the one policy is 0" if k == 1 else f"the policies are 0 to {k - 1}"
        raise InputError(f"{table.where(row)}: there is no policy {numbers[row]:g}: {known}")
    return numbers.astype(int)


def _states(table: Table, cmp: CMP, step: IntArray) -> IntArray:
    """A log's states are plain. With a horizon, each is looked up together with its row's step."""
    if cmp.horizon:
        table.refuse(step >= cmp.horizon, f"the episode goes on past the horizon of {cmp.horizon}")
    plain, codes = np.unique(cmp.plain_states, return_inverse=True)
    named = table.labels["state"].positions(plain.tolist())
    if (row := _first(named < 0)) is not None:
        name = _text(table, "state", row)
        if name in cmp.terminal:
            raise InputError(f"{table.where(row)}: state {name!r} is terminal: drop the rows in it")
        if name in cmp.declared_states:
            raise InputError(f"{table.where(row)}: no policy takes a step in state {name!r}")
        raise InputError(f"{table.where(row)}: the process has no state {name!r}")
    step = step if cmp.horizon else 0 * step
    shape = len(plain), max(step.max(), cmp.steps.max()) + 1
    numbered = sparse.csr_array((np.arange(1, cmp.n_states + 1), (codes, cmp.steps)), shape=shape)
    state = numbered[named, step] - 1
    if (row := _first(state < 0)) is not None:
        name = _text(table, "state", row)
        raise InputError(f"{table.where(row)}: no policy is in state {name!r} at step {step[row]}")
    return state


def _pairs(table: Table, cmp: CMP, step: IntArray) -> IntArray:
    state = _states(table, cmp, step)
    action = table.labels["action"].positions(cmp.actions)
    numbered = sparse.csr_array(
        (np.arange(1, cmp.n_pairs + 1), (cmp.pair_state, cmp.pair_action)),
        shape=(cmp.n_states, len(cmp.actions)),
    )
    pair = numbered[state, action] - 1
    if (row := _first((action < 0) | (pair < 0))) is not None:
        raise InputError(
            f"{table.where(row)}: state {_text(table, 'state', row)!r} "
            f"has no action {_text(table, 'action', row)!r}"
        )
    return pair


def _in_episodes(table: Table, policy: IntArray) -> tuple[IntArray, IntArray]:
    """The order that sorts the rows by episode and step, and their steps in that order."""
    steps, episode = table.numbers["step"], table.labels["episode"].codes
    table.refuse((steps < 0) | (steps % 1 != 0), "the step is not one of 0, 1, 2, ...")
    order = np.lexsort((steps, episode, policy))
    steps = steps[order]
    opens = (np.diff(episode[order], prepend=-1) != 0) | (np.diff(policy[order], prepend=-1) != 0)
    rows = np.arange(len(order))
    due = rows - np.maximum.accumulate(rows * opens)
    base = int(steps.min() == 1)
    if (at := _first(steps != due + base)) is not None:
        row = order[at]
        name = f"episode {_text(table, 'episode', row)!r} of policy {policy[row]}"
        if not opens[at] and steps[at] == steps[at - 1]:
            raise InputError(
                f"{table.where(row)}: {name} has step {steps[at]:.0f} twice (first at "
                f"{table.where(order[at - 1])}): drop repeats, or give each episode its own id"
            )
        raise InputError(
            f"{table.where(row)}: {name} has step {steps[at]:.15g} but no step {due[at] + base}"
        )
    if base:
        message = f"{table.where(order[0])}: no episode has a step 0, so steps were counted from 1"
        warnings.warn(message, InputWarning, 3)
    return order, due


def _check_moves(table: Table, cmp: CMP, order: IntArray, step: IntArray, pair: IntArray) -> None:
    state, before = cmp.pair_state[pair], np.roll(pair, 1)
    chance = np.where(step == 0, cmp.start[state], cmp.transitions[before, state])
    if (at := _first(chance == 0)) is None:
        return
    where, name = table.where(order[at]), cmp.states[state[at]]
    if step[at] == 0:
        raise InputError(
            f"{where}: an episode starts in state {name!r}, and the process never does"
        )
    raise InputError(
        f"{where}: state {name!r} cannot follow {cmp.describe_pair(before[at])} in this process"
    )
