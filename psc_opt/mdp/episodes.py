"""Make an MDP episodic: end its episodes in terminal states, or unroll it up to a horizon."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
from scipy import sparse

from psc_opt._util.limits import MAX_LENGTH, MAX_STATES, check_size
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.mdp.cmp import CMP, ending_in, idle_states
from psc_opt.mdp.dynamics import check_dimensions, successors, sustainable
from psc_opt.mdp.planning import longest_episodes

_WAY_OUT = "give a discount under 1, a horizon, or more terminal states"


def with_episodes(
    base: CMP, terminal: Collection[str], horizon: int | None, gamma: float, episodic: bool | None
) -> CMP:
    """The MDP whose episodes end, from a `base` in which the `terminal` states are absorbing.

    Episodes end in those states, in any other absorbing state that pays nothing, and after
    `horizon` steps. If `episodic` is False, time goes on in all such states, as in the paper.
    """
    if episodic is False:
        ends = np.zeros(base.n_states, dtype=bool)
    else:
        ends = idle_states(base) | np.isin(base.states, list(terminal))
    if horizon is None and gamma < 1 and not ends.any():
        if not episodic:
            return base
        warn(f"{base.name} has no terminal state, so no episode ends: name one, or a horizon")
    return with_horizon(replace(ending_in(base, ends), gamma=float(gamma)), horizon)


def check_that_all_end(cmp: CMP) -> None:
    """Without a discount or a horizon, refuse an MDP in which some policy goes on for too long.

    A policy that never ends has no occupancy. The limit is `MAX_LENGTH` expected steps.
    """
    if cmp.gamma < 1 or cmp.horizon:
        return
    endless = sustainable(cmp, cmp.stopping == 0)
    if endless.any():
        pair = cmp.describe_pair(int(endless.argmax()))
        thin = ", as far as the log shows, which more steps may change" if cmp.estimate else ""
        raise InputError(
            f"at gamma = 1 every policy must end, but one never does from {pair}{thin}: {_WAY_OUT}"
        )
    lengths = longest_episodes(cmp)
    if lengths.max() > MAX_LENGTH:
        raise InputError(
            f"from state {cmp.states[lengths.argmax()]!r} an episode can be expected to last past "
            f"the limit of {MAX_LENGTH:,.0f} steps: {_WAY_OUT}"
        )


def with_horizon(cmp: CMP, horizon: int | None) -> CMP:
    """The MDP with a copy `STATE@STEP` of each state for each step at which the state can be met.

    The last step ends the episode. Without a horizon, the MDP is returned as it is.
    """
    if horizon is None:
        return cmp
    step, state = states_by_step(successors(cmp), cmp.start > 0, horizon)
    n_actions = np.bincount(cmp.pair_state)[state]
    n_entries = np.add.reduceat(np.diff(cmp.transitions.indptr), cmp.first_pair)[state]
    check_dimensions(len(state), int(n_actions.sum()), int(n_entries.sum()))
    names = tuple(
        f"{cmp.states[s]}@{t}" for s, t in zip(state.tolist(), step.tolist(), strict=True)
    )
    clashes = set(names).intersection(cmp.declared_states)
    if clashes:
        raise InputError(f"{min(clashes)!r} is a state, and also a state at a step: rename it")

    # For each new pair: its new state, its place among that state's pairs, and the pair it copies.
    owner = np.repeat(np.arange(len(state)), n_actions)
    rank = np.arange(len(owner)) - (n_actions.cumsum() - n_actions)[owner]
    pairs = cmp.first_pair[state[owner]] + rank
    is_last = step[owner] == horizon - 1
    moves = cmp.transitions[pairs[~is_last]].tocoo()  # The last step's pairs come last.
    next_keys = (step[owner[moves.row]] + 1) * cmp.n_states + moves.col
    columns = np.searchsorted(step * cmp.n_states + state, next_keys)
    ending: FloatArray = np.zeros(cmp.n_pairs) if cmp.ending is None else cmp.ending
    return replace(
        cmp,
        states=names,
        pair_state=owner,
        pair_action=cmp.pair_action[pairs],
        transitions=sparse.csr_array((moves.data, (moves.row, columns)), (len(pairs), len(state))),
        ending=np.where(is_last, 1.0, ending[pairs]),
        rewards=None if cmp.rewards is None else cmp.rewards[pairs],
        start=np.where(step == 0, cmp.start[state], 0),
        horizon=horizon,
    )


def states_by_step(
    graph: sparse.csr_array, is_start: BoolArray, horizon: int
) -> tuple[IntArray, IntArray]:
    """Each step and state that can be met together, as two arrays sorted by step and then state.

    `graph`, shape (S, S), is positive where a step leads from row to column. More than `MAX_STATES`
    such combinations are refused.
    """
    arriving = graph.T.tocsr()
    met = is_start
    layers: list[IntArray] = []
    total = 0
    while len(layers) < horizon and met.any():
        layers.append(np.flatnonzero(met))
        total += len(layers[-1])
        what = f"states in the first {len(layers):,} steps"
        check_size(total, MAX_STATES, what, "use a shorter horizon, or a discount")
        met = arriving @ met > 0
    steps = np.repeat(np.arange(len(layers)), [len(layer) for layer in layers])
    return steps, np.concatenate(layers)
