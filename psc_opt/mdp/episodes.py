"""The process whose episodes end: at terminal states, or after so many steps."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
from scipy import sparse

from psc_opt._util.limits import MAX_LENGTH, MAX_STATES, check_size
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.mdp.cmp import CMP, ending_in, idle_states
from psc_opt.mdp.dynamics import check_dimensions, successors, sustainable
from psc_opt.sets.polytope import longest_episodes

_WAY_OUT = "give a discount under 1, a horizon, or more terminal states"


def with_episodes(
    base: CMP, terminal: Collection[str], horizon: int | None, gamma: float, episodic: bool | None
) -> CMP:
    """Apply the one rule for ends to a process in which the `terminal` states are absorbing.

    Episodes end in those states, in the idle ones, and after `horizon` steps. If `episodic` is
    False, time goes on in terminal and idle states, as in the paper.
    """
    ends = (idle_states(base) | np.isin(base.states, list(terminal))) & (episodic is not False)
    if horizon is None and gamma < 1 and not ends.any():
        if not episodic:
            return base
        message = f"{base.name} has no terminal state, so no episode ends: name one, or a horizon"
        warn(message)
    return with_horizon(replace(ending_in(base, ends), gamma=float(gamma)), horizon)


def check_that_all_end(cmp: CMP) -> None:
    """Without a discount or a horizon, a policy that never ends would have no occupancy."""
    if cmp.gamma < 1 or cmp.horizon:
        return
    if (endless := sustainable(cmp, cmp.stopping == 0)).any():
        pair = cmp.describe_pair(int(endless.argmax()))
        raise InputError(
            f"at gamma = 1 every policy must end, but one never does from {pair}: {_WAY_OUT}"
        )
    if (lengths := longest_episodes(cmp)).max() > MAX_LENGTH:
        raise InputError(
            f"from state {cmp.states[lengths.argmax()]!r} an episode can be expected to last past "
            f"the limit of {MAX_LENGTH:,.0f} steps: {_WAY_OUT}"
        )


def with_horizon(cmp: CMP, horizon: int | None) -> CMP:
    """A copy of each state for each step at which it can be met, if there is a horizon."""
    if horizon is None:
        return cmp
    step, state = _states_by_step(cmp, horizon)
    counts = np.bincount(cmp.pair_state)[state]
    entries = np.add.reduceat(np.diff(cmp.transitions.indptr), cmp.first_pair)[state]
    check_dimensions(len(state), int(counts.sum()), int(entries.sum()))
    owner = np.repeat(np.arange(len(state)), counts)
    pairs = cmp.first_pair[state[owner]] + np.arange(len(owner)) - (counts.cumsum() - counts)[owner]
    last = step[owner] == horizon - 1
    moves = cmp.transitions[pairs[~last]].tocoo()  # The last step's pairs come last.
    following = (step[owner[moves.row]] + 1) * cmp.n_states + moves.col
    columns = np.searchsorted(step * cmp.n_states + state, following)
    names = tuple(
        f"{cmp.states[s]}@{t}" for s, t in zip(state.tolist(), step.tolist(), strict=True)
    )
    if clashes := set(names).intersection(cmp.declared_states):
        raise InputError(f"{min(clashes)!r} is a state, and also a state at a step: rename it")
    ending: FloatArray = np.zeros(cmp.n_pairs) if cmp.ending is None else cmp.ending
    return replace(
        cmp,
        states=names,
        pair_state=owner,
        pair_action=cmp.pair_action[pairs],
        transitions=sparse.csr_array((moves.data, (moves.row, columns)), (len(pairs), len(state))),
        ending=np.where(last, 1.0, ending[pairs]),
        rewards=None if cmp.rewards is None else cmp.rewards[pairs],
        start=np.where(step == 0, cmp.start[state], 0),
        horizon=horizon,
    )


def _states_by_step(cmp: CMP, horizon: int) -> tuple[IntArray, IntArray]:
    arriving, met = successors(cmp).T.tocsr(), cmp.start > 0
    layers: list[IntArray] = []
    total = 0
    while len(layers) < horizon and met.any():
        layers.append(np.flatnonzero(met))
        total += len(layers[-1])
        what = f"states in the first {len(layers):,} steps"
        check_size(total, MAX_STATES, what, "use a shorter horizon, or a discount")
        met = arriving @ met > 0
    return np.repeat(np.arange(len(layers)), list(map(len, layers))), np.concatenate(layers)
