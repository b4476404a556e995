"""Tests of the assumptions on which every estimator rests.

The state is enough. Then a step's R + gamma V(s'), less its cell's mean, has mean 0 whatever the
previous action was. V is the value of acting as the log does. Each score sums those residuals over
the steps with one previous action, alone or before one action, with that indicator centred in each
cell. Its variance is the larger of that summed by episode and that of independent steps.

Several logs are of one process. That is the same test, with the log in place of the action.

The propensity depends on the state alone. If it varies within a state, the logger saw something
that the state lacks, and that may also have changed the outcome.
"""

from collections.abc import Callable

import numpy as np
from scipy import sparse
from scipy.special import ndtri

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.data.counts import parts
from psc_opt.mdp.occupancy import policy_of
from psc_opt.rl.estimators.model_based import CountModel
from psc_opt.rl.log import Log

_FALSE_ALARMS = 0.01
"""The chance that each of the two tests of residuals rejects a true log."""
_COMMON = 15
"""Actions or logs beyond the commonest so many are taken together."""
_EPISODES_AT_ONCE = 10_000
_ROUNDED_PROPENSITY = 0.011


def violations(model: CountModel) -> list[str]:
    """Each assumption that the log contradicts, with what to do, in words."""
    log = model.log
    if log.independent:
        return []
    found = [_of_propensities(log)]
    if log.step.any() or log.dataset.origin is not None:
        residuals = _Residuals(model)
        found += [_of_previous_actions(residuals), _of_origins(residuals)]
    return [text for text in found if text]


def _of_propensities(log: Log) -> str | None:
    steps = log.dataset
    if steps.propensity is None:
        return None
    known = np.flatnonzero(
        steps.propensity > 0
    )  # An action that was taken shows 0 only by rounding.
    if not known.size:
        return None
    columns = [own[known] for own in (steps.policy, steps.origin) if own is not None]
    group = log.pair[known].astype(np.int64)
    for column in columns:
        group += (group.max() + 1) * np.unique(column, return_inverse=True)[1]
    _, first, group = np.unique(group, return_index=True, return_inverse=True)
    low, high = steps.propensity[known[first]], steps.propensity[known[first]]
    np.minimum.at(low, group, steps.propensity[known])
    np.maximum.at(high, group, steps.propensity[known])
    varies = (high - low > _ROUNDED_PROPENSITY) | (high > 2 * low)
    if not varies.any():
        return None
    at = int(np.argmax(varies * (high - low)))
    return (
        f"the propensity of {log.cmp.describe_pair(log.pair[known[first[at]]])} varies from "
        f"{low[at]:.3g} to {high[at]:.3g}, so the logger saw something that the state lacks: add "
        "that to the state or, if only the policy changed, name a column as the policy"
    )


def _of_previous_actions(residuals: "_Residuals") -> str | None:
    log = residuals.log
    if not log.step.any():
        return None

    def previous(steps: slice) -> IntArray:
        """A batch begins with an episode, so no previous step lies outside it."""
        return np.where(
            log.step[steps] == 0, len(names), np.roll(residuals.action[log.pair[steps]], 1)
        )

    names = residuals.action_names
    if (worst := residuals.dependence(previous, len(names) + 1)) is None:
        return None
    after = f"after {names[worst]}" if worst < len(names) else "in an episode's first step"
    return (
        f"the state is not enough, since the same state and action turn out differently {after}: "
        "add the previous action, or whatever it changes, to the state"
    )


def _of_origins(residuals: "_Residuals") -> str | None:
    origin = residuals.log.dataset.origin
    if origin is None:
        return None
    logs = min(int(origin.max()), _COMMON) + 1
    if (
        worst := residuals.dependence(lambda steps: np.minimum(origin[steps], logs - 1), logs)
    ) is None:
        return None
    return (
        f"the logs are not of one process, since the same state and action turn out differently in "
        f"log {worst}, counting from 0: use only the logs of today's process"
    )


class _Residuals:
    """Each step's R + gamma V(s'), less the mean of its cell."""

    def __init__(self, model: CountModel) -> None:
        self.log, self._model, cmp = model.log, model, model.log.cmp
        taken = model.log.seen.totals(cmp.n_pairs)
        self._ahead = model.fit.outcome_values(model.fit.solve(policy_of(cmp, taken + 1e-9)))
        self._cell_of, self._steps = model.cells.of_reward, np.maximum(model.counts.steps, 1)
        self._means = np.zeros(len(self._steps))
        self._means = self._sums(1) / self._steps
        self._variances = self._sums(2) / self._steps
        common = np.argsort(-np.bincount(cmp.pair_action, taken), kind="stable")
        self.action = np.minimum(np.argsort(common), _COMMON)[cmp.pair_action]
        """Each pair's action, by how common it is."""
        names = [f"the action {cmp.actions[action]!r}" for action in common[:_COMMON]]
        self.action_names = names + ["a rare action"] * (len(common) > _COMMON)

    def of(self, steps: slice) -> FloatArray:
        log = self.log
        outcomes = log.reward[steps] + self._ahead[self._model.outcome[steps]]
        return outcomes - self._means[self._cell_of[log.pair[steps]]]

    def _sums(self, power: int) -> FloatArray:
        cells, pair = len(self._steps), self.log.pair
        return np.sum(
            [
                np.bincount(self._cell_of[pair[p]], self.of(p) ** power, cells)
                for p in parts(len(pair))
            ],
            axis=0,
        )

    def dependence(self, label_of: Callable[[slice], IntArray], labels: int) -> int | None:
        """The label of a step that best predicts its residual, if that is beyond chance."""
        log, cells, actions = self.log, len(self._steps), len(self.action_names)
        batches, shares = (
            [*self._model.episodes.batches(_EPISODES_AT_ONCE)],
            np.zeros(cells * labels),
        )
        for steps, _ in batches:
            keys = self._cell_of[log.pair[steps]] * labels + label_of(steps)
            shares += np.bincount(keys, minlength=len(shares))
        shares = shares.reshape(cells, labels) / self._steps[:, None]
        # Row a is for the steps that take action a, and the last row is for all steps.
        sums, squares, independent = np.zeros((3, actions + 1, labels))
        for steps, bounds in batches:
            pair, residuals, episodes = log.pair[steps], self.of(steps), len(bounds) - 1
            row = np.repeat(np.arange(episodes), np.diff(bounds)) * actions + self.action[pair]
            by_cell = sparse.coo_array(
                (residuals, (row, self._cell_of[pair])), (episodes * actions, cells)
            )
            own = np.bincount(
                row * labels + label_of(steps), residuals, episodes * actions * labels
            )
            scores = (own.reshape(-1, labels) - by_cell @ shares).reshape(episodes, actions, labels)
            scores = np.concatenate([scores, scores.sum(axis=1, keepdims=True)], axis=1)
            sums += scores.sum(axis=0)
            squares += np.square(scores).sum(axis=0)
        noise = (self._steps * self._variances)[:, None] * shares * (1 - shares)
        np.add.at(independent, self.action[self._model.cells.first_pair], noise)
        independent[-1] = noise.sum(axis=0)
        rounding = 1e-18 * len(log.pair) * (self._steps @ (self._means**2 + self._variances))
        tested = independent > rounding / len(log.pair)
        z = tested * np.abs(sums) / np.sqrt(np.maximum(squares, independent) + rounding + 1e-300)
        if z.max() <= -ndtri(_FALSE_ALARMS / 2 / max(int(tested.sum()), 1)):
            return None
        return int(z.max(axis=0).argmax())
