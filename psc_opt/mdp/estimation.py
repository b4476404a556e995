"""A process estimated from counts, and others that the same counts could have come from."""

from dataclasses import replace
from typing import Any

import numpy as np

from psc_opt._types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import Dynamics, check_dimensions, from_entries
from psc_opt.mdp.moves import placed, with_outcomes
from psc_opt.mdp.outcomes import Estimate, Outcomes, Tally, Untried, join, places


def estimated(estimate: Estimate, paid: bool) -> Dynamics:
    """Each pair's probabilities are its counts' shares."""
    return replace(from_tally(_filled(estimate.counts, estimate.untried), paid), estimate=estimate)


def from_tally(tally: Tally, paid: bool) -> Dynamics:
    moves = tally.outcomes.normalised()
    entries, rewards = (tally.state, tally.action, moves.target), moves.reward if paid else None
    found = from_entries(tally.states, tally.actions, entries, moves.weight, rewards)
    return replace(found, tally=tally)


def untried_pairs(tally: Tally, states: BoolArray | None = None) -> IntArray:
    """The pairs without an outcome, of the states that have some, or of those among `states`."""
    acting, width = np.unique(tally.state), len(tally.actions)
    acting = acting if states is None else acting[states[acting]]
    check_dimensions(0, len(acting) * width, 0)
    return np.setdiff1d(acting[:, None] * width + np.arange(width), tally.outcomes.pair)


def pooled(tally: Tally, pairs: IntArray) -> Outcomes:
    """For each of these pairs, what all actions of its state did together, with a weight of 1."""
    together = replace(tally.outcomes, pair=tally.state).merged().normalised()
    states = pairs // len(tally.actions)
    check_dimensions(
        0, 0, int(np.bincount(together.pair, minlength=len(tally.states))[states].sum())
    )
    owner, rows = join(states, together.pair)
    return replace(together[rows], pair=pairs[owner])


def resampled(cmp: CMP, estimate: Estimate, rng: np.random.Generator) -> CMP:
    """By the Bayesian bootstrap, which weighs each step anew and so keeps every state and pair."""

    def drawn(counts: FloatArray) -> FloatArray:
        return np.where(counts > 0, np.maximum(rng.gamma(counts), 1e-12 * counts), 0)

    moves = estimate.counts.outcomes
    counts = replace(estimate.counts, outcomes=replace(moves, weight=drawn(moves.weight)))
    start = drawn(cmp.start * estimate.episodes) if estimate.episodes else cmp.start
    other = with_outcomes(cmp, placed(cmp, _filled(counts, estimate.untried)))
    return replace(other, start=start / start.sum())


def gaps(cmp: CMP, estimate: Estimate) -> dict[str, Any]:
    """What the history does not show of the states that can be reached."""
    counts, whole = estimate.counts, cmp.whole or cmp
    reached = places(counts.states, whole.states) >= 0
    untried: dict[str, list[str]] = {}
    tried = np.isin(np.arange(len(counts.states)), counts.state)
    for pair in untried_pairs(counts, reached).tolist():
        state, action = divmod(pair, len(counts.actions))
        untried.setdefault(counts.states[state], []).append(counts.actions[action])
    never_left = [counts.states[state] for state in np.flatnonzero(reached & ~tried)]
    return {
        "steps": estimate.steps,
        "episodes": estimate.episodes,
        "untried": estimate.untried,
        "never_tried": untried,
        "never_left": [state for state in never_left if state not in estimate.ends],
    }


def _filled(counts: Tally, untried: Untried) -> Tally:
    if untried == "drop":
        return counts
    return replace(counts, outcomes=counts.outcomes + pooled(counts, untried_pairs(counts)))
