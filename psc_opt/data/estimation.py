"""The empirical MDP of a dataset, and bootstrap resamples of that MDP."""

from dataclasses import replace

import numpy as np

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.data.counts import (
    count_steps,
    count_transitions,
    design_effect,
    reward_layers,
    reward_residuals,
)
from psc_opt.data.dataset import Dataset
from psc_opt.data.imputation import Imputer
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import Dynamics, from_entries
from psc_opt.mdp.transition_rows import keys_in, transitions_of, with_transitions
from psc_opt.mdp.transitions import (
    CENSORED,
    END,
    TERMINAL,
    EmpiricalModel,
    StepRewards,
    Transitions,
    TransitionTable,
    Untried,
    positions,
    unused,
)


def estimated(
    dataset: Dataset, untried: Untried | None, horizon: int | None, prior: Transitions | None = None
) -> Dynamics:
    """Estimate each pair's transitions by their frequencies, and its reward by the logged mean.

    `prior` holds further counts, in the labels of the dataset. `Imputer` fills in what the counts
    lack. If any episode ends in no named state, a last state is added for that.
    """
    logged = count_transitions(dataset)
    rows = (logged + prior).merged() if prior else logged
    counts = TransitionTable(dataset.states, dataset.actions, rows)
    layers = reward_layers(dataset, horizon)
    imputer = Imputer(counts, dataset.terminal, last_step_apart=bool(layers[-1]))
    completed = imputer.completed(untried, dataset.starts, counts.pairs_named(dataset.masked))
    table = _with_named_end(completed, dataset)
    transitions = table.rows.normalised()
    dynamics = from_entries(
        table.states,
        table.actions,
        (table.state, table.action, transitions.next_state),
        transitions.weight,
        None if dataset.reward is None else transitions.reward,
    )
    terminal = [dataset.states[state] for state in np.flatnonzero(dataset.terminal)]
    added = table.states[len(dataset.states) :]
    estimate = EmpiricalModel(
        counts=counts,
        guessed=imputer.guessed,
        ends=(*terminal, *added),
        steps=round(logged.weight.sum()),
        episodes=None,
        untried=untried,
        masked=dataset.masked,
        step_rewards=_step_rewards(dataset, layers),
        design_effect=design_effect(dataset, logged),
        residuals=reward_residuals(dataset, logged),
    )
    return replace(dynamics, table=table, estimate=estimate, state_values=dataset.state_values)


def _with_named_end(table: TransitionTable, dataset: Dataset) -> TransitionTable:
    """The table with a new last state in place of END, if any episode ends or starts there."""
    ends = table.rows.next_state == END
    starts_at_the_end = dataset.starts is not None and dataset.starts[-1]
    if not (ends.any() or starts_at_the_end):
        return table
    next_state = np.where(ends, len(table.states), table.rows.next_state)
    states = (*table.states, unused(TERMINAL, table.states))
    return TransitionTable(states, table.actions, replace(table.rows, next_state=next_state))


def _step_rewards(dataset: Dataset, layers: IntArray) -> StepRewards | None:
    """The rewards by pair and layer of times, or None if all times share one layer."""
    if dataset.reward is None or not layers.any():
        return None
    horizon = len(layers)

    def keys(chunk: slice) -> tuple[IntArray, int]:
        return dataset[chunk].pair * horizon + layers[dataset.step[chunk]], CENSORED

    # A layer of all times but the last pays what the MDP without a horizon does.
    pooled = (layers == 0) & (np.bincount(layers)[layers] == horizon - 1)
    return StepRewards(np.where(pooled, -1, layers), count_steps(dataset, keys))


def with_step_rewards(cmp: CMP) -> CMP:
    """Give each layer of times the mean rewards that were logged at those times.

    A pair without steps in a layer pays its usual reward, plus what that layer adds on average at
    the other pairs. `cmp` is returned unchanged unless it was estimated under its present horizon.
    """
    estimate, horizon = cmp.estimate, cmp.horizon
    if estimate is None or estimate.step_rewards is None or cmp.rewards is None:
        return cmp
    layers, rows = estimate.step_rewards.layer, estimate.step_rewards.rows
    if horizon is None or len(layers) != horizon:
        return cmp
    layer = layers[cmp.steps[cmp.pair_state]]
    keys = keys_in(cmp, estimate.counts)
    row = np.where((layer < 0) | (keys < 0), -1, positions(keys * horizon + layer, rows.pair))
    logged = row >= 0
    steps = np.where(logged, rows.weight[row], 0)
    extra = np.where(logged, rows.reward[row] - cmp.rewards, 0)
    group = layer + 1  # The pooled layer is -1.
    mean_extra = np.bincount(group, steps * extra) / np.maximum(np.bincount(group, steps), 1e-9)
    shift = mean_extra[group]
    rewards = np.where(logged, rows.reward[row], cmp.rewards + shift)
    variance = np.where(logged, rows.variance[row], np.where(shift, 0, np.nan))
    return replace(cmp, rewards=rewards, step_variance=variance)


def resampled(cmp: CMP, estimate: EmpiricalModel, rng: np.random.Generator) -> CMP:
    """Draw new transitions for an estimated MDP, and a new start if that was estimated too.

    This is the Bayesian bootstrap. It gives each logged step a random positive weight, and so
    keeps every state and pair.
    """

    def reweighted(counts: FloatArray) -> FloatArray:
        return np.where(counts > 0, np.maximum(rng.gamma(counts), 1e-12 * counts), 0)

    table = cmp.base.table
    assert table is not None
    table = replace(table, rows=replace(table.rows, weight=reweighted(table.rows.weight)))
    start = reweighted(cmp.start * estimate.episodes) if estimate.episodes else cmp.start
    return replace(with_transitions(cmp, transitions_of(cmp, table)), start=start / start.sum())
