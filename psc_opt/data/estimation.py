"""The process that logged steps point to, and others that they could have come from.

One rule fills in what the steps lack. A pair whose next state was never logged moves like its
state's other actions together or, if those show nothing either, like the log as a whole. So what is
unknown is no trap and no end.
"""

from dataclasses import replace

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.data.counts import counted, design_effect, reward_layers, reward_residuals
from psc_opt.data.dataset import Dataset
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import Dynamics, check_dimensions, from_entries
from psc_opt.mdp.transition_rows import keys_in, transitions_of, with_transitions
from psc_opt.mdp.transitions import (
    ANY,
    CENSORED,
    END,
    TERMINAL,
    UNKNOWN,
    EmpiricalModel,
    StepRewards,
    Transitions,
    TransitionTable,
    Untried,
    flagged,
    join,
    positions,
    unused,
)

_COMMON_STATES = 32
"""The log as a whole is represented by its commonest states, which keeps the process sparse."""


def estimated(
    steps: Dataset, untried: Untried | None, horizon: int | None, prior: Transitions | None = None
) -> Dynamics:
    """Each pair's probabilities are its counts' shares, and its reward is the mean of its steps'.

    `prior` holds further counts, in the labels of `steps`. If any episode ends in no named state,
    a last state is added for that.
    """
    rows = counted(steps, lambda part: (steps[part].pair, steps.next_state[part]))
    counts = TransitionTable(
        steps.states, steps.actions, (rows + prior).merged() if prior else rows
    )
    layers = reward_layers(steps, horizon)
    filler = _Filler(counts, steps.terminal, last_pays_apart=bool(layers[-1]))
    table = _with_named_end(filler.completed(untried, steps.starts), steps)
    moves = table.rows.normalised()
    entries, rewards = (table.state, table.action, moves.next_state), moves.reward
    found = from_entries(
        table.states,
        table.actions,
        entries,
        moves.weight,
        None if steps.reward is None else rewards,
    )
    ends = [steps.states[state] for state in np.flatnonzero(steps.terminal)]
    estimate = EmpiricalModel(
        counts=counts,
        guessed=filler.guessed,
        ends=(*ends, *table.states[len(steps.states) :]),
        steps=round(rows.weight.sum()),
        episodes=None,
        untried=untried,
        step_rewards=_step_rewards(steps, layers),
        design_effect=design_effect(steps, rows),
        residuals=reward_residuals(steps, rows),
    )
    return replace(found, table=table, estimate=estimate, state_values=steps.state_values)


class _Filler:
    """Gives every counted step a next state, and every pair that is wanted some steps."""

    def __init__(self, counts: TransitionTable, terminal: BoolArray, last_pays_apart: bool) -> None:
        self._counts, self._terminal, self._width = counts, terminal, len(counts.actions)
        rows = counts.rows
        ends = (rows.next_state == END) | flagged(rows.next_state, terminal)
        self._ended, self._onward = rows[ends], rows[~ends & (rows.next_state >= 0)]
        self._cut, self._censored = (rows[rows.next_state == code] for code in (UNKNOWN, CENSORED))
        if last_pays_apart:  # A last step's reward then counts only for a pair that has no other.
            told = rows.pair[rows.next_state != CENSORED]
            self._censored = self._censored[~np.isin(self._censored.pair, told)]
        self._blind = np.setdiff1d(rows.pair, np.append(self._onward.pair, self._ended.pair))
        self.guessed = np.union1d(self._blind, np.setdiff1d(self._cut.pair, self._onward.pair))
        self._anywhere, self._anyhow = self._whole_log()

    def completed(self, untried: Untried | None, starts: FloatArray | None) -> TransitionTable:
        """Rows whose next states are states or END. A state without steps gains an action."""
        known = self._ended + self._onward
        told = known + self._spread(self._cut, self._onward, self._anywhere)
        # A pair that was only ever cut off must still be able to end, as the others do.
        blind = self._cut[np.isin(self._cut.pair, self._blind)]
        told += self._spread(replace(blind, weight=np.ones(len(blind))), known, self._anyhow)
        rows = (told + self._spread(self._censored, told, self._anyhow)).merged()

        states, actions = self._counts.states, self._counts.actions
        met = np.union1d(rows.next_state, [] if starts is None else np.flatnonzero(starts[:-1]))
        met = met[met >= 0].astype(int)
        acting = np.unique(rows.pair // self._width)
        unknown = np.setdiff1d(met[~self._terminal[met]], acting)
        if untried == "pool":
            check_dimensions(0, (len(acting) + len(unknown)) * self._width, 0)
            every = np.append(acting, unknown)[:, None] * self._width + np.arange(self._width)
            _, pooled = self._like(np.setdiff1d(every, rows.pair), rows, self._anyhow)
            return TransitionTable(states, actions, rows + pooled)
        table = TransitionTable(states, actions, rows)
        if not unknown.size:
            return table
        table = table.relabelled(states, (*actions, unused(ANY, actions)))
        _, pooled = self._like(unknown * self._width, rows, self._anyhow)
        pairs = pooled.pair // self._width * (self._width + 1) + self._width
        return replace(table, rows=table.rows + replace(pooled, pair=pairs))

    def _spread(
        self, steps: Transitions, known: Transitions, otherwise: Transitions
    ) -> Transitions:
        """Share out each row among the next states that `_like` gives. It keeps its rewards."""
        owner, shares = self._like(steps.pair, known, otherwise)
        return replace(steps[owner].scaled(shares.weight), next_state=shares.next_state)

    def _like(
        self, pairs: IntArray, known: Transitions, otherwise: Transitions
    ) -> tuple[IntArray, Transitions]:
        """For each pair its own `known` rows, or else its state's, or else the rows `otherwise`.

        Returns the index into `pairs` that each row is for, and the rows as probabilities.
        """
        size = len(self._counts.states) * self._width
        by_state = replace(known, pair=size + known.pair // self._width)
        choices = (known + by_state + replace(otherwise, pair=otherwise.pair + 2 * size)).merged()
        keys = np.full(len(pairs), 2 * size)
        for closer in size + pairs // self._width, pairs:
            keys = np.where(np.isin(closer, choices.pair), closer, keys)
        lengths = choices.pair.searchsorted(keys + 1) - choices.pair.searchsorted(keys)
        check_dimensions(0, 0, int(lengths.sum()))
        owner, rows = join(keys, choices.pair)
        return owner, replace(choices.normalised()[rows], pair=pairs[owner])

    def _whole_log(self) -> tuple[Transitions, Transitions]:
        """Where any step that goes on may lead, and the same with the log's share of ends."""
        rows = self._counts.rows
        steps = np.bincount(self._counts.state, rows.weight)
        common = np.argsort(-steps, kind="stable")[:_COMMON_STATES]
        ends, going = self._ended.weight.sum(), self._onward.weight.sum() + self._cut.weight.sum()
        share = ends / (ends + going + 1)
        weights = np.append((1 - share) * steps[common] / steps[common].sum(), share)
        paid = replace(rows, pair=0 * rows.pair).by_pair()[np.zeros(len(weights), dtype=int)]
        anyhow = replace(paid, next_state=np.append(common, END), weight=weights)
        return anyhow[np.arange(len(common))], anyhow


def _with_named_end(table: TransitionTable, steps: Dataset) -> TransitionTable:
    ends = table.rows.next_state == END
    if not (ends.any() or (steps.starts is not None and steps.starts[-1])):
        return table
    next_state = np.where(ends, len(table.states), table.rows.next_state)
    states = (*table.states, unused(TERMINAL, table.states))
    return TransitionTable(states, table.actions, replace(table.rows, next_state=next_state))


def _step_rewards(steps: Dataset, layers: IntArray) -> StepRewards | None:
    if steps.reward is None or not layers.any():
        return None
    horizon = len(layers)
    rows = counted(steps, lambda p: (steps[p].pair * horizon + layers[steps.step[p]], CENSORED))
    shared = np.bincount(layers)[layers] == horizon - 1
    return StepRewards(np.where(shared & (layers == 0), -1, layers), rows)


def with_step_rewards(cmp: CMP) -> CMP:
    """Under the horizon that its logs were read with, each layer pays what its own steps did.

    A pair that a layer lacks pays its usual reward, plus what that layer adds at the other pairs.
    """
    estimate, horizon = cmp.estimate, cmp.horizon
    own = estimate and estimate.step_rewards
    if not (estimate and own and len(own.layer) == horizon) or cmp.rewards is None:
        return cmp
    layer, keys = own.layer[cmp.steps[cmp.pair_state]], keys_in(cmp, estimate.counts)
    row = np.where((layer < 0) | (keys < 0), -1, positions(keys * horizon + layer, own.rows.pair))
    seen, steps = row >= 0, np.where(row >= 0, own.rows.weight[row], 0)
    extra = np.where(seen, own.rows.reward[row] - cmp.rewards, 0)
    shift = np.bincount(layer + 1, steps * extra) / np.maximum(np.bincount(layer + 1, steps), 1e-9)
    rewards = np.where(seen, own.rows.reward[row], cmp.rewards + shift[layer + 1])
    variance = np.where(seen, own.rows.variance[row], np.where(shift[layer + 1], 0, np.nan))
    return replace(cmp, rewards=rewards, step_variance=variance)


def resampled(cmp: CMP, estimate: EmpiricalModel, rng: np.random.Generator) -> CMP:
    """By the Bayesian bootstrap, which weighs each step anew and so keeps every state and pair."""

    def drawn(counts: FloatArray) -> FloatArray:
        return np.where(counts > 0, np.maximum(rng.gamma(counts), 1e-12 * counts), 0)

    table = cmp.base.table
    assert table is not None
    table = replace(table, rows=replace(table.rows, weight=drawn(table.rows.weight)))
    start = drawn(cmp.start * estimate.episodes) if estimate.episodes else cmp.start
    return replace(with_transitions(cmp, transitions_of(cmp, table)), start=start / start.sum())
