"""Extra variance for the cells of state-action pairs in which a log has little data.

A cell with a few steps borrows variance, by the amounts in `CellSamples`. A cell with more steps
may still lack its rare outcome, and then shows a wrong mean and no variance. So the variance of a
mean of n steps is at least what the log's MDP gives it, and at least that of two steps which miss
the mean by as much as any step of the log does. For an event never seen, that is the rule of three.
"""

from dataclasses import replace
from functools import cached_property

import numpy as np

from psc_opt._util.types import FloatArray
from psc_opt.data.counts import RARE_STEPS, largest_residuals
from psc_opt.mdp.transition_rows import next_states
from psc_opt.mdp.transitions import END
from psc_opt.rl.estimators.cell_samples import CellSamples
from psc_opt.rl.estimators.fitting import FittedMDP, SolvedPolicy
from psc_opt.rl.log import Log

_BACKFITTING_ROUNDS = 10


class ThinCells:
    """Standard errors of M targets' returns, beyond those that the log's residuals show.

    Each method returns a matrix E with a row for each independent source of error, and a column
    for each target. E'E adds to the covariance. `reward_range` is the user's, if one was declared.
    """

    def __init__(
        self,
        log: Log,
        fit: FittedMDP,
        reward_samples: CellSamples,
        transition_samples: CellSamples,
        reward_range: tuple[float, float] | None,
    ) -> None:
        self._log = log
        self._fit = fit
        self._cells = fit.cells
        self._reward_samples = reward_samples
        self._transition_samples = transition_samples
        self._reward_range = reward_range

    def reward_errors(self, weights: FloatArray) -> FloatArray:
        """A row for each reward cell, given the targets' visits by cell, of shape (M, cells)."""
        if self._fit.known_rewards:
            return np.zeros((0, len(weights)))
        return (weights * self._errors_of_mean_rewards).T

    @cached_property
    def _errors_of_mean_rewards(self) -> FloatArray:
        """The extra standard error of each reward cell's mean.

        A cell borrows the largest of: the deviation of all logged rewards, that of the MDP's
        rewards about the cell's mean, and the distance to the far end of a declared range.
        """
        log, cells, means = self._log, self._cells, self._fit.mean_rewards
        counts = log.transition_counts
        overall = replace(counts, pair=np.zeros_like(counts.pair)).by_pair()
        deviation = np.sqrt(overall.variance * overall.weight / np.maximum(overall.weight - 1, 1))
        modelled: FloatArray = np.zeros(len(means))
        if log.cmp.rewards is not None and not log.cmp.horizon:
            modelled = self._variances(cells.transitions.reward, cells.transitions.weight)
            deviation = np.maximum(deviation, np.sqrt(modelled + (log.cmp.rewards - means) ** 2))
        if self._reward_range is not None:
            low, high = self._reward_range
            deviation = np.maximum(deviation, np.maximum(high - means, means - low))
        by_cell = replace(counts, pair=cells.reward_cell[counts.pair]).by_pair()
        residuals = largest_residuals(
            log.reward, lambda chunk: means[cells.reward_cell[log.pair[chunk]]]
        )
        return _extra_errors(
            self._reward_samples,
            borrowed_deviation=deviation,
            sample_variance=np.bincount(by_cell.pair, by_cell.variance, len(means)).astype(float),
            model_variance=modelled,
            largest_residual=max(residuals),
        )

    def transition_errors(self, targets: list[SolvedPolicy]) -> FloatArray:
        """A row for each transition cell. Cells borrow the variance of V(s') within one time."""
        cmp, cells = self._log.cmp, self._cells
        counts = self._log.transition_counts
        counts = counts[counts.next_state >= END]
        next_state = next_states(cmp, counts.pair, counts.next_state)
        time = cmp.steps[cmp.pair_state]
        has_next_step = time + 1 != cmp.horizon
        errors = []
        for target in targets:
            # With V(s') as their rewards, merged rows give its mean and variance.
            next_values = np.append(target.values, 0)[next_state]
            rows = replace(counts, reward=next_values, variance=np.zeros(len(counts)))
            by_time = replace(rows, pair=time[counts.pair]).by_pair()
            pooled = by_time.weight @ by_time.variance / max(by_time.weight.sum() - 1, 1)
            largest_residual = 0.0  # An MDP that is not estimated lists every transition.
            if cmp.estimate:
                by_pair = rows.by_pair()
                means = by_pair.reward[by_pair.pair.searchsorted(counts.pair)]
                largest_residual = np.abs(next_values - means).max(initial=0)
            visits = cmp.gamma * np.bincount(cells.transition_cell, target.visits * has_next_step)
            modelled = self._variances(target.future, cells.transitions.weight)
            errors.append(
                _extra_errors(
                    self._transition_samples,
                    borrowed_deviation=np.maximum(np.sqrt(pooled) * visits, np.sqrt(modelled)),
                    sample_variance=self._variances(target.future, self._fit.probabilities),
                    model_variance=modelled,
                    largest_residual=largest_residual * visits,
                )
            )
        return np.transpose(errors)

    def pooling_errors(self, visits: FloatArray) -> FloatArray:
        """One row: what an additive effect of the time on rewards would add to each return.

        Under a horizon, such an effect may be too small for the times to get layers of their own.
        `visits` has shape (M, n).
        """
        log, cells = self._log, self._cells
        if self._fit.known_rewards or not log.cmp.horizon:
            return np.zeros((0, len(visits)))
        counts = log.transition_counts
        time_of_pair = log.cmp.steps[log.cmp.pair_state]
        time = time_of_pair[counts.pair]
        cell = cells.reward_cell[counts.pair]
        residuals = counts.reward - self._fit.mean_rewards[cell]
        steps = np.maximum(np.bincount(time, counts.weight, log.cmp.horizon), 1)
        # The cells' means have absorbed a part of the effect, so fit the two in turn.
        absorbed: FloatArray = np.zeros(cells.n_reward_cells)
        for _ in range(_BACKFITTING_ROUNDS):
            by_time = np.bincount(time, counts.weight * (residuals + absorbed[cell]), len(steps))
            effect = by_time / steps
            by_cell = np.bincount(cell, counts.weight * effect[time], len(absorbed))
            absorbed = by_cell / self._fit.steps
        return (visits @ (effect[time_of_pair] - absorbed[cells.reward_cell]))[None]

    def _variances(self, values: FloatArray, probabilities: FloatArray) -> FloatArray:
        """Each transition cell's variance of a value of its transitions."""
        cells = self._cells
        return cells.sum_by_cell(probabilities * cells.centred(values, probabilities) ** 2)


def _extra_errors(
    samples: CellSamples,
    *,
    borrowed_deviation: FloatArray,
    sample_variance: FloatArray,
    model_variance: FloatArray,
    largest_residual: FloatArray | float,
) -> FloatArray:
    """The standard error of each cell's mean, beyond what its `sample_variance` gives."""
    steps = np.maximum(samples.steps, 1)
    least_variance = np.maximum(model_variance, RARE_STEPS * largest_residual**2 / steps)
    borrowed = (borrowed_deviation * samples.borrowed_error) ** 2
    return np.sqrt(np.maximum(borrowed, (least_variance - sample_variance) / steps))
