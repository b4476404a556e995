"""The states and state-action pairs of an estimated MDP for which there is no data."""

from typing import Any

import numpy as np

from psc_opt._util.types import BoolArray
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
    """By reachable state, the dataset's actions that were never taken there, if there are any."""
    counts = estimate.counts
    ends = {*estimate.ends, *estimate.named_ends}
    reached = np.flatnonzero(np.isin(counts.states, list({*cmp.base.states} - ends)))
    tried = np.zeros((len(counts.states), len(counts.actions)), dtype=bool)
    tried[counts.state, counts.action] = True
    return {
        counts.states[state]: [counts.actions[action] for action in np.flatnonzero(~tried[state])]
        for state in reached
        if not tried[state].all()
    }


def summary(cmp: CMP, estimate: EmpiricalModel) -> dict[str, Any]:
    """The size of the dataset and what it lacks, as a result stores them under `estimate`."""
    untried = never_tried(cmp, estimate)
    n_actions = len(estimate.counts.actions)
    never_left = [state for state, actions in untried.items() if len(actions) == n_actions]
    partly_tried = {state: names for state, names in untried.items() if len(names) < n_actions}
    return {
        "steps": estimate.steps,
        "episodes": estimate.episodes,
        "untried": estimate.untried or "drop",
        "never_tried": partly_tried,
        "never_left": never_left,
    }
