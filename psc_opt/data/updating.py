"""Estimate an MDP from a dataset, with another MDP (the model) as a weak prior.

This serves a log with states, actions or transitions that its model lacks.
"""

from dataclasses import replace

import numpy as np

from psc_opt._util.limits import MAX_GAMMA
from psc_opt._util.types import FloatArray
from psc_opt.data.counts import count_steps
from psc_opt.data.dataset import Dataset
from psc_opt.data.estimation import estimated, with_step_rewards
from psc_opt.mdp.cmp import CMP, assemble, ending_in
from psc_opt.mdp.dynamics import sustainable
from psc_opt.mdp.episodes import with_horizon
from psc_opt.mdp.transition_rows import base_transitions, keys_in
from psc_opt.mdp.transitions import CENSORED, END, Transitions, TransitionTable, places, positions

PRIOR_STEPS = 0.5
"""A model's weight at each pair, in steps: it fills gaps, and a few real steps outweigh it."""

_LEAST_START = 1e-9
"""The weight of a new first state: enough to reach it, and too little to change a return."""


def updated(model: CMP, dataset: Dataset) -> CMP:
    """Estimate an MDP from the dataset, plus half a step of the model at each of the model's pairs.

    The result has the model's discount, horizon and start. If that start was itself estimated, it
    is estimated anew from the dataset's episodes, plus half an episode of the old start.
    """
    prior = _prior_counts(model, dataset)
    cmp = _with_prior(model, dataset, prior)
    if cmp.gamma < 1 or cmp.horizon:
        return cmp
    endless = sustainable(cmp, cmp.stopping == 0)
    if not endless.any():
        return cmp
    # Without a discount every policy must end. So the pairs of a loop that no logged step leaves
    # get half a step that ends, and count as guessed.
    assert cmp.estimate is not None
    assert cmp.rewards is not None
    keys = keys_in(cmp, cmp.estimate.counts)
    endless &= np.isin(keys, cmp.estimate.counts.rows.pair)
    exits = Transitions.of(keys[endless], END, PRIOR_STEPS, cmp.rewards[endless])
    cmp = _with_prior(model, dataset, prior + exits)
    assert cmp.estimate is not None
    guessed = np.union1d(cmp.estimate.guessed, keys[endless])
    return replace(cmp, estimate=replace(cmp.estimate, guessed=guessed))


def _with_prior(model: CMP, dataset: Dataset, prior: Transitions) -> CMP:
    """The empirical MDP of the dataset and the `prior` counts, with the model's settings."""
    start, episodes = _start_weights(model, dataset)
    untried = model.estimate.untried if model.estimate else "drop"
    masked = model.estimate.masked if model.estimate else dataset.masked
    dataset = replace(dataset, starts=start, masked=masked)
    dynamics = estimated(dataset, untried, model.horizon, prior)
    assert dynamics.estimate is not None
    ends = dynamics.estimate.ends
    dynamics = replace(
        dynamics,
        estimate=replace(dynamics.estimate, episodes=episodes),
        state_values={**dataset.state_values, **model.state_values},
        final_states=model.final_states,
    )
    start = start[: len(dynamics.states)]
    base = assemble(dynamics, start / start.sum(), min(model.gamma, MAX_GAMMA), model.name, ends)
    terminal = np.isin(base.states, ends)
    if not (terminal.any() or model.episodic):
        return base
    cmp = replace(ending_in(base, terminal), gamma=model.gamma)
    return with_step_rewards(with_horizon(cmp, model.horizon))


def _prior_counts(model: CMP, dataset: Dataset) -> Transitions:
    """Half a step of the model at each pair, in the labels of the dataset.

    If the model has no rewards, a pair pays its logged mean, or else the dataset's mean.
    """
    if model.estimate is not None:
        table = model.estimate.counts
    else:
        base = model.base
        transitions = base_transitions(base)
        keys = base.pair_state * len(base.actions) + base.pair_action
        transitions = replace(transitions, pair=keys[transitions.pair])
        table = TransitionTable(base.states, base.actions, transitions)
    table = table.relabelled(dataset.states, dataset.actions)
    rows = table.rows[~dataset.terminal[table.state]].normalised().scaled(PRIOR_STEPS)
    if model.rewards is not None:
        return rows
    by_pair = count_steps(dataset, lambda chunk: (dataset[chunk].pair, CENSORED))
    logged = positions(rows.pair, by_pair.pair)
    mean = np.average(by_pair.reward, weights=by_pair.weight)
    return replace(rows, reward=np.where(logged < 0, mean, by_pair.reward[logged]))


def _start_weights(model: CMP, dataset: Dataset) -> tuple[FloatArray, int | None]:
    """The start's weight at each of the dataset's states and, last, at an unnamed end.

    Also returns the number of episodes that the start is estimated from, or None if it is given.
    """
    size = len(dataset.states) + 1
    place = places(model.base.states, dataset.states) % size  # A missing state goes last.
    start = np.bincount(place, model.base.start, size)
    episodes = None
    if model.estimate and model.estimate.episodes and dataset.starts is not None:
        start = dataset.starts + PRIOR_STEPS * start
        episodes = round(dataset.starts.sum())
    # Single steps show no start, but their states must be reached from somewhere.
    first_states = dataset.state[dataset.step == 0]
    start[first_states] = np.maximum(start[first_states], _LEAST_START)
    return start.astype(float), episodes
