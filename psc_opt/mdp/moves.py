"""From a process to its outcomes, and back."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse

from psc_opt._types import IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.outcomes import END, Outcomes, Tally, join, places
from psc_opt.tolerances import ROUNDING


def outcomes_of(cmp: CMP) -> Outcomes:
    """Each move with its probability and its own reward, in the order of the pairs."""
    if cmp.tally is not None and _describes(found := placed(cmp, cmp.tally), cmp):
        return found
    ending = np.zeros(cmp.n_pairs) if cmp.ending is None else cmp.ending
    moves = sparse.hstack([cmp.transitions, sparse.csr_array(ending[:, None])], "csr").tocoo()
    reward = 0.0 if cmp.rewards is None else cmp.rewards[moves.row]
    target = np.where(moves.col == cmp.n_states, END, moves.col)
    return Outcomes.of(moves.row, target, moves.data, reward)


def _describes(moves: Outcomes, cmp: CMP) -> bool:
    """A copy of a process that was given other numbers still has the old one's tally."""
    other = with_outcomes(cmp, moves)
    paid = np.zeros(cmp.n_pairs) if cmp.rewards is None else cmp.rewards
    same_rewards = np.allclose(moves.totals(cmp.n_pairs, moves.reward), paid)
    return same_rewards and abs(other.transitions - cmp.transitions).max() < ROUNDING


def tally_of(cmp: CMP) -> Tally:
    """The outcomes of the process with its terminal states, and without steps."""
    whole = cmp.whole or cmp
    moves, keys = outcomes_of(whole), whole.pair_state * len(whole.actions) + whole.pair_action
    return Tally(whole.states, whole.actions, replace(moves, pair=keys[moves.pair]))


def pairs_at(cmp: CMP, state: IntArray, action: IntArray) -> IntArray:
    """The pair of each state and action, or -1 if there is none, or either is negative."""
    keys = cmp.pair_state * len(cmp.actions) + cmp.pair_action
    wanted = state * len(cmp.actions) + action
    found = np.minimum(keys.searchsorted(wanted), len(keys) - 1)
    return np.where((state >= 0) & (action >= 0) & (keys[found] == wanted), found, -1)


def plain_pairs(cmp: CMP) -> IntArray:
    """Where each pair is in the process with its terminal states, and without steps."""
    whole = cmp.whole or cmp
    return pairs_at(whole, places(cmp.plain_states, whole.states)[cmp.pair_state], cmp.pair_action)


def placed(cmp: CMP, tally: Tally) -> Outcomes:
    """A tally as probabilities for the pairs of `cmp`. A pair that it lacks stays where it is."""
    state = places(cmp.plain_states, tally.states)[cmp.pair_state]
    action = places(cmp.actions, tally.actions)[cmp.pair_action]
    keys = np.where(action < 0, -1, state * len(tally.actions) + action)
    pair, rows = join(keys, tally.outcomes.pair)
    found = tally.outcomes[rows]
    target = states_at(cmp, tally.states, found.target, next_steps(cmp)[pair])
    idle = np.setdiff1d(np.arange(cmp.n_pairs), pair)
    moves = replace(found, pair=pair, target=target) + Outcomes.of(idle, cmp.pair_state[idle])
    return moves[np.argsort(moves.pair, kind="stable")].normalised()


def with_outcomes(cmp: CMP, moves: Outcomes) -> CMP:
    """The same states and pairs with other probabilities, which sum to 1 for each pair."""
    on = moves[moves.target != END]
    return replace(
        cmp,
        transitions=sparse.csr_array((on.weight, (on.pair, on.target)), cmp.transitions.shape),
        ending=None if cmp.ending is None else moves.totals(cmp.n_pairs, moves.target == END),
        rewards=moves.totals(cmp.n_pairs, moves.reward),
        tally=None,
    )


def next_steps(cmp: CMP) -> IntArray:
    """The step that follows each pair, which is 0 if there is no horizon."""
    return cmp.steps[cmp.pair_state] + bool(cmp.horizon)


def states_at(cmp: CMP, names: Sequence[str], codes: IntArray, steps: IntArray) -> IntArray:
    """Where `names[codes[i]]` at `steps[i]` is in `cmp.states`, or END if it is not there."""
    own = places(cmp.plain_states, names)
    keys = np.where(own < 0, -1, cmp.steps * len(names) + own)
    order, wanted = np.argsort(keys), steps * len(names) + codes
    found = order[np.minimum(keys[order].searchsorted(wanted), len(keys) - 1)]
    return np.where((codes >= 0) & (keys[found] == wanted), found, END)
