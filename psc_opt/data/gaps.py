"""The states and state-action pairs of an estimated MDP for which there is no data."""

from typing import Any

import numpy as np

from psc_opt._util.types import BoolArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.transition_rows import keys_in
from psc_opt.mdp.transitions import EmpiricalModel


def guessed_pairs(cmp: CMP) -> BoolArray:
    """Whether each pair's transitions were filled in, since no step and no model shows them."""
    if cmp.estimate is None:
        return np.zeros(cmp.n_pairs, dtype=bool)
    counts = cmp.estimate.counts
    shown = np.setdiff1d(counts.rows.pair, cmp.estimate.guessed)
    ends = np.isin(cmp.base_states, cmp.estimate.ends)[cmp.pair_state]
    return ~np.isin(keys_in(cmp, counts), shown) & ~ends


def never_tried(cmp: CMP, estimate: EmpiricalModel) -> dict[str, list[str]]:
    """By reachable state, any actions that no step takes and no mask rules out."""
    counts = estimate.counts
    untried = np.ones((len(counts.states), len(counts.actions)), dtype=bool)
    untried.flat[np.append(counts.rows.pair, counts.pairs_named(estimate.masked))] = False
    return {
        counts.states[state]: [counts.actions[action] for action in np.flatnonzero(untried[state])]
        for state in _reached(cmp, estimate)
        if untried[state].any()
    }


def new_state_chance(cmp: CMP, estimate: EmpiricalModel) -> float:
    """Good and Turing's estimate that one more step like the logged ones meets a state never seen.

    That is (states met once + 1) / (steps + 1), so that it is never 0.
    """
    counts = estimate.counts
    arrived = counts.rows[counts.rows.next_state >= 0]
    arrivals = np.bincount(arrived.next_state, arrived.weight, len(counts.states))
    departures = np.bincount(counts.state, counts.rows.weight, len(counts.states))
    visits = np.maximum(arrivals, departures)[_reached(cmp, estimate)]
    return min(float(np.count_nonzero(visits == 1) + 1) / (estimate.steps + 1), 1.0)


def summary(cmp: CMP, estimate: EmpiricalModel) -> dict[str, Any]:
    """The size of the dataset and what it lacks, as a result stores them under `estimate`."""
    counts = estimate.counts
    never_left = [counts.states[s] for s in np.setdiff1d(_reached(cmp, estimate), counts.state)]
    masked_states = counts.pairs_named(estimate.masked) // len(counts.actions)
    untried = never_tried(cmp, estimate)
    for state in never_left:
        untried.pop(state, None)
    return {
        "steps": estimate.steps,
        "episodes": estimate.episodes,
        "untried": estimate.untried or "drop",
        "never_tried": untried,
        "never_left": never_left,
        "masked": int(np.isin(masked_states, _reached(cmp, estimate)).sum()),
        "new_state_chance": new_state_chance(cmp, estimate),
    }


def _reached(cmp: CMP, estimate: EmpiricalModel) -> IntArray:
    """The reachable states in which episodes go on, as indices into the states of the counts."""
    going_on = {*cmp.base.states}.difference(estimate.ends, estimate.named_ends)
    return np.flatnonzero(np.isin(estimate.counts.states, list(going_on)))
