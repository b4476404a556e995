"""The process of a log that its model did not foresee. The model fills the log's gaps."""

from dataclasses import replace

import numpy as np

from psc_opt._util.limits import MAX_GAMMA
from psc_opt._util.types import FloatArray
from psc_opt.data.counts import counted
from psc_opt.data.dataset import Dataset
from psc_opt.data.estimation import estimated, with_step_rewards
from psc_opt.mdp.cmp import CMP, assemble, ending_in
from psc_opt.mdp.dynamics import sustainable
from psc_opt.mdp.episodes import with_horizon
from psc_opt.mdp.transition_rows import base_transitions, keys_in
from psc_opt.mdp.transitions import CENSORED, END, Transitions, TransitionTable, places, positions

PRIOR = 0.5
"""A model's worth at each pair, in steps: it fills gaps, and a few real steps outweigh it."""

_TRACE = 1e-9
"""The chance of a new start: enough to reach it, and too little to change a return."""


def updated(model: CMP, steps: Dataset) -> CMP:
    """Estimate a process from the steps and half a step of the model at each of its pairs.

    It has the model's discount, horizon and start. If that start was itself estimated, the log's
    episodes count towards it.
    """
    prior = _prior(model, steps)
    cmp = _built(model, steps, prior)
    if cmp.gamma < 1 or cmp.horizon or not (endless := sustainable(cmp, cmp.stopping == 0)).any():
        return cmp
    # Without a discount every policy ends, so a loop that no logged step leaves has some way out.
    assert cmp.estimate is not None
    assert cmp.rewards is not None
    keys = keys_in(cmp, cmp.estimate.counts)
    endless &= np.isin(keys, cmp.estimate.counts.rows.pair)
    cmp = _built(
        model, steps, prior + Transitions.of(keys[endless], END, PRIOR, cmp.rewards[endless])
    )
    assert cmp.estimate is not None
    guessed = np.union1d(cmp.estimate.guessed, keys[endless])
    return replace(cmp, estimate=replace(cmp.estimate, guessed=guessed))


def _built(model: CMP, steps: Dataset, prior: Transitions) -> CMP:
    start, episodes = _start(model, steps)
    untried = model.estimate.untried if model.estimate else "drop"
    dynamics = estimated(replace(steps, starts=start), untried, model.horizon, prior)
    assert dynamics.estimate is not None
    dynamics = replace(
        dynamics,
        estimate=replace(dynamics.estimate, episodes=episodes),
        state_values={**steps.state_values, **model.state_values},
        final_states=model.final_states,
    )
    start, ends = start[: len(dynamics.states)], dynamics.estimate.ends if dynamics.estimate else ()
    base = assemble(dynamics, start / start.sum(), min(model.gamma, MAX_GAMMA), model.name, ends)
    terminal = np.isin(base.states, ends)
    if not (terminal.any() or model.episodic):
        return base
    cmp = replace(ending_in(base, terminal), gamma=model.gamma)
    return with_step_rewards(with_horizon(cmp, model.horizon))


def _prior(model: CMP, steps: Dataset) -> Transitions:
    """In the labels of the steps. A model without rewards takes them from the log."""
    if model.estimate is not None:
        table = model.estimate.counts
    else:
        base, moves = model.base, base_transitions(model.base)
        keys = base.pair_state * len(base.actions) + base.pair_action
        table = TransitionTable(base.states, base.actions, replace(moves, pair=keys[moves.pair]))
    table = table.relabelled(steps.states, steps.actions)
    rows = table.rows[~steps.terminal[table.state]].normalised().scaled(PRIOR)
    if model.rewards is not None:
        return rows
    paid = counted(steps, lambda part: (steps[part].pair, CENSORED))
    own, mean = positions(rows.pair, paid.pair), np.average(paid.reward, weights=paid.weight)
    return replace(rows, reward=np.where(own < 0, mean, paid.reward[own]))


def _start(model: CMP, steps: Dataset) -> tuple[FloatArray, int | None]:
    """Over the states of the steps, and then an end. If it is estimated, from how many episodes."""
    size, base, episodes = len(steps.states), model.base, None
    start = np.bincount(places(base.states, steps.states) % (size + 1), base.start, size + 1)
    if model.estimate and model.estimate.episodes and steps.starts is not None:
        start, episodes = steps.starts + PRIOR * start, round(steps.starts.sum())
    # Single steps show no start, but their states must be reached from somewhere.
    firsts = steps.state[steps.step == 0]
    start[firsts] = np.maximum(start[firsts], _TRACE)
    return start.astype(float), episodes
