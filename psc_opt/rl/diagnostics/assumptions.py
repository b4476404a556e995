"""Test a log for a hidden state, for a confounded logging policy, and for a change of the MDP.

Every estimator rests on three assumptions.

A cell is a state-action pair or, under a horizon, the pair's copies in one layer of times.

The state is Markov. Let V be the value of acting as the log does. Then a step's Bellman residual,
R + gamma V(s') less its cell's mean, has mean 0 whatever the previous action was. Each score sums
the residuals of the steps with one previous action, with that indicator centred in each cell. There
is a score for each present action, and one for all together. A score's variance is the larger of
that summed by episode and that of independent steps.

Joined logs come from one MDP. That is the same test, with the log in place of the previous action.

The propensity depends on the state alone. If it varies within a state, the logging policy saw
something that the state lacks, and that may also have changed the outcome.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from scipy import sparse
from scipy.special import ndtri

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.data.counts import chunks
from psc_opt.mdp.occupancy import policy_of
from psc_opt.rl.estimators.model_based import CountModel
from psc_opt.rl.log import Log, episode_batches

_FALSE_ALARM_RATE = 0.01
"""The probability that each of the two tests of residuals rejects a log that is sound."""
_MOST_LABELS = 15
"""So many commonest actions, and first logs, are tested singly. The rest are pooled."""
_EPISODES_AT_ONCE = 10_000
_PROPENSITY_ROUNDING = 0.011
"""Propensities that differ by no more than this may be one number, rounded to two decimals."""


def violations(model: CountModel) -> list[str]:
    """A message for each assumption that the model's log contradicts, which says what to do.

    Nothing is tested in a log of independent draws.
    """
    log = model.log
    if log.independent:
        return []
    messages = [_test_propensities(log)]
    if log.step.any() or log.dataset.origin is not None:
        residuals = _BellmanResiduals(model)
        messages += [_test_previous_actions(residuals), _test_origins(residuals)]
    return [message for message in messages if message]


def _test_propensities(log: Log) -> str | None:
    """A message if one pair's propensity varies, within one logging policy and one table."""
    dataset = log.dataset
    if dataset.propensity is None:
        return None
    # An action that was taken has the propensity 0 only by rounding.
    steps = np.flatnonzero(dataset.propensity > 0)
    if not steps.size:
        return None
    propensity = dataset.propensity[steps]
    keys = log.pair[steps].astype(np.int64)
    for column in (dataset.policy, dataset.origin):
        if column is not None:
            keys += (keys.max() + 1) * np.unique(column[steps], return_inverse=True)[1]
    _, first, group = np.unique(keys, return_index=True, return_inverse=True)
    low, high = propensity[first], propensity[first]
    np.minimum.at(low, group, propensity)
    np.maximum.at(high, group, propensity)
    varies = (high - low > _PROPENSITY_ROUNDING) | (high > 2 * low)
    if not varies.any():
        return None
    worst = int(np.argmax(varies * (high - low)))
    pair = log.cmp.describe_pair(log.pair[steps[first[worst]]])
    return (
        f"the propensity of {pair} varies from {low[worst]:.3g} to {high[worst]:.3g}, so the "
        "logging policy saw something that the state lacks: add that to the state or, if only the "
        "policy changed, name a column as the policy"
    )


def _test_previous_actions(residuals: _BellmanResiduals) -> str | None:
    """A message if a step's previous action predicts its Bellman residual."""
    log, names = residuals.log, residuals.action_names
    if not log.step.any():
        return None
    first_step = len(names)

    def previous_action(steps: slice) -> IntArray:
        # A batch begins with an episode, so no previous step lies outside it.
        before = np.roll(residuals.action_group[log.pair[steps]], 1)
        return np.where(log.step[steps] == 0, first_step, before)

    worst = residuals.predictive_label(previous_action, len(names) + 1)
    if worst is None:
        return None
    after = "in an episode's first step" if worst == first_step else f"after {names[worst]}"
    return (
        f"the state is not enough, since the same state and action turn out differently {after}: "
        "add the previous action, or whatever it changes, to the state"
    )


def _test_origins(residuals: _BellmanResiduals) -> str | None:
    """A message if the table that a step comes from predicts its Bellman residual."""
    origin = residuals.log.dataset.origin
    if origin is None:
        return None
    last = min(int(origin.max()), _MOST_LABELS)
    worst = residuals.predictive_label(lambda steps: np.minimum(origin[steps], last), last + 1)
    if worst is None:
        return None
    return (
        "the logs are not of one process, since the same state and action turn out differently in "
        f"log {worst}, counting from 0: use only the logs of today's process"
    )


class _BellmanResiduals:
    """Each logged step's R + gamma V(s'), less the mean of that over its reward cell.

    `action_group` ranks each pair's action by how often it was logged, with the rare actions in
    one last group. `action_names` describes each group.
    """

    def __init__(self, model: CountModel) -> None:
        self.log = log = model.log
        self._model = model
        self._cell_of_pair = model.cells.reward_cell
        self._steps = np.maximum(model.counts.steps, 1)
        taken = log.transition_counts.totals(log.cmp.n_pairs)
        as_logged = model.fit.solve(policy_of(log.cmp, taken + 1e-9))
        self._next_values = model.fit.outcome_values(as_logged)
        self._means = self._cell_means(self._backups)
        self._variances = self._cell_means(lambda steps: self._residuals(steps) ** 2)

        by_frequency = np.argsort(-np.bincount(log.cmp.pair_action, taken), kind="stable")
        self.action_group = np.minimum(np.argsort(by_frequency), _MOST_LABELS)[log.cmp.pair_action]
        common = by_frequency[:_MOST_LABELS]
        self.action_names = [f"the action {log.cmp.actions[action]!r}" for action in common]
        if len(by_frequency) > _MOST_LABELS:
            self.action_names.append("a rare action")

    def predictive_label(self, label_of: Callable[[slice], IntArray], n_labels: int) -> int | None:
        """The label that best predicts a step's residual, or None if none does beyond chance.

        `label_of(steps)` labels each step of a batch of whole episodes, from 0 to `n_labels` - 1.
        The level is shared among the scores by Bonferroni's correction.
        """
        n_steps = len(self.log.pair)
        shares = self._label_shares(label_of, n_labels)
        scores, variances_by_episode = self._scores(label_of, shares)
        by_cell = (self._steps * self._variances)[:, None] * shares * (1 - shares)
        variances_by_step = np.zeros(scores.shape)
        np.add.at(variances_by_step, self.action_group[self._model.cells.first_pair], by_cell)
        variances_by_step[-1] = by_cell.sum(axis=0)

        rounding = 1e-18 * n_steps * (self._steps @ (self._means**2 + self._variances))
        tested = variances_by_step > rounding / n_steps
        variances = np.maximum(variances_by_episode, variances_by_step) + rounding + 1e-300
        z = np.where(tested, np.abs(scores) / np.sqrt(variances), 0)
        if z.max() <= -ndtri(_FALSE_ALARM_RATE / 2 / max(int(tested.sum()), 1)):
            return None
        return int(z.max(axis=0).argmax())

    def _label_shares(self, label_of: Callable[[slice], IntArray], n_labels: int) -> FloatArray:
        """The share of each cell's steps that have each label, shape (cells, n_labels)."""
        counts = np.zeros(len(self._steps) * n_labels)
        for steps, _ in episode_batches(self.log, _EPISODES_AT_ONCE):
            keys = self._cell_of_pair[self.log.pair[steps]] * n_labels + label_of(steps)
            counts += np.bincount(keys, minlength=len(counts))
        return counts.reshape(-1, n_labels) / self._steps[:, None]

    def _scores(
        self, label_of: Callable[[slice], IntArray], shares: FloatArray
    ) -> tuple[FloatArray, FloatArray]:
        """Sum each episode's score, sum residual (1{label} - share), and its square, over episodes.

        Both have a column for each label, a row for each group of actions, and a last row for all.
        """
        n_cells, n_labels = shares.shape
        n_groups = len(self.action_names)
        sums, squares = np.zeros((2, n_groups + 1, n_labels))
        for steps, bounds in episode_batches(self.log, _EPISODES_AT_ONCE):
            pair = self.log.pair[steps]
            residuals = self._residuals(steps)
            n_episodes = len(bounds) - 1
            n_rows = n_episodes * n_groups
            episode = np.repeat(np.arange(n_episodes), np.diff(bounds))
            row = episode * n_groups + self.action_group[pair]
            by_label = np.bincount(row * n_labels + label_of(steps), residuals, n_rows * n_labels)
            by_cell = sparse.coo_array(
                (residuals, (row, self._cell_of_pair[pair])), shape=(n_rows, n_cells)
            )
            scores = by_label.reshape(n_rows, n_labels) - by_cell @ shares
            scores = scores.reshape(n_episodes, n_groups, n_labels)
            scores = np.concatenate([scores, scores.sum(axis=1, keepdims=True)], axis=1)
            sums += scores.sum(axis=0)
            squares += np.square(scores).sum(axis=0)
        return sums, squares

    def _backups(self, steps: slice) -> FloatArray:
        """R + gamma V(s') for these steps, up to a constant in each cell."""
        return self.log.reward[steps] + self._next_values[self._model.outcome[steps]]

    def _residuals(self, steps: slice) -> FloatArray:
        return self._backups(steps) - self._means[self._cell_of_pair[self.log.pair[steps]]]

    def _cell_means(self, value_of: Callable[[slice], FloatArray]) -> FloatArray:
        """The mean over each reward cell's steps of `value_of(steps)`."""
        pair = self.log.pair
        sums = [
            np.bincount(self._cell_of_pair[pair[chunk]], value_of(chunk), len(self._steps))
            for chunk in chunks(len(pair))
        ]
        return np.sum(sums, axis=0) / self._steps
