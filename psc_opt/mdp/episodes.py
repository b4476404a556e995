"""The process whose episodes end: at terminal states, or after so many steps."""

import warnings
from dataclasses import replace

import numpy as np
from scipy import sparse

from psc_opt._types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.limits import MAX_LENGTH, MAX_STATES, check_size
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import absorbing, check_dimensions, reachable, successors, sustainable
from psc_opt.mdp.labels import some_of
from psc_opt.mdp.polytope import longest_episodes

_WAY_OUT = "give a discount under 1, a horizon, or more terminal states"


def with_episodes(whole: CMP, terminal: set[str], horizon: int | None, gamma: float) -> CMP:
    """Episodes end in these states and in the absorbing ones, and after `horizon` steps."""
    ends = absorbing(whole) | np.isin(whole.states, list(terminal))
    _warn_of_lost_rewards(whole, absorbing(whole) & ~np.isin(whole.states, list(terminal)))
    cmp = replace(_without(whole, ends), gamma=float(gamma))
    if horizon is not None:
        return _layered(cmp, horizon)
    if gamma == 1:
        _check_that_all_end(cmp)
    elif not cmp.terminal:
        message = f"{cmp.name} has no terminal state, so no episode ends: name one, or a horizon"
        warnings.warn(message, InputWarning, 2)
    return cmp


def _warn_of_lost_rewards(whole: CMP, ends: BoolArray) -> None:
    if whole.rewards is not None:
        paying = np.unique(whole.pair_state[ends[whole.pair_state] & (whole.rewards != 0)])
        if paying.size:
            names = some_of([whole.states[state] for state in paying])
            message = f"episodes end on entering {names}, so the rewards there are never paid"
            warnings.warn(message, InputWarning, 2)


def _without(whole: CMP, ends: BoolArray) -> CMP:
    """Leave out the ends, and whatever lies only behind them."""
    names = tuple(whole.states[end] for end in np.flatnonzero(ends))
    start = np.where(ends, 0, whole.start)
    if not start.any():
        raise InputError(f"every episode starts in a terminal state ({some_of(names)})")
    if over := whole.start[ends].sum():
        message = f"{over:.2%} of the starts are in terminal states, and are left out of all means"
        warnings.warn(message, InputWarning, 2)
    kept = reachable(successors(whole, ~ends[whole.pair_state]), start) & ~ends
    pairs = np.flatnonzero(kept[whole.pair_state])
    moves = whole.transitions[pairs]
    return replace(
        whole,
        states=tuple(whole.states[state] for state in np.flatnonzero(kept)),
        pair_state=(np.cumsum(kept) - 1)[whole.pair_state[pairs]],
        pair_action=whole.pair_action[pairs],
        transitions=moves[:, kept],
        ending=moves @ ends.astype(float),
        rewards=None if whole.rewards is None else whole.rewards[pairs],
        start=start[kept] / start.sum(),
        terminal=names,
        whole=whole,
    )


def _check_that_all_end(cmp: CMP) -> None:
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


def _layered(cmp: CMP, horizon: int) -> CMP:
    """A copy of each state for each step at which it can be met."""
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
