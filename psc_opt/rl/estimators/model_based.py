"""The plug-in ("counts") and doubly robust ("dr") estimators, which fit an MDP to the log.

They need neither the logging policies nor whole episodes.

The plug-in estimator evaluates the target policy in the fitted MDP. With u the target's discounted
visits and N the logged steps at each pair, its variance is about sum u^2 Var(R + gamma V) / N. The
factor sum u^2 / N is the divergence that a good logging policy makes small. The variance is
estimated by summing the influence of the steps within each episode, and adding the squares of those
sums. This allows for an effect that all steps of an episode share.

The doubly robust estimator is cross-fitted. For each fold of the log, it fits an MDP to the other
folds, and adds the fold's Bellman residuals, each weighted by u / N. Its bias is a product of the
errors in the action values and in the weights, so it is right if either is. To first order, each
step has the same influence as in the plug-in estimator.
"""

from dataclasses import replace
from functools import cached_property

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.data.counts import chunks, count_steps, reward_layers
from psc_opt.data.updating import PRIOR_STEPS
from psc_opt.rl.estimators.cell_samples import CellSamples, sum_by_episode
from psc_opt.rl.estimators.cells import CellCounts, Cells
from psc_opt.rl.estimators.estimates import Estimates
from psc_opt.rl.estimators.fitting import FittedMDP, SolvedPolicy
from psc_opt.rl.estimators.thin_cells import ThinCells
from psc_opt.rl.log import Log, episode_batches

_FOLDS = 5
_NUMBERS_AT_ONCE = 4_000_000


class CountModel:
    """A log's counts, and the MDP fitted to them. `reward_range` is the user's, if declared."""

    def __init__(self, log: Log, reward_range: tuple[float, float] | None = None) -> None:
        self.log = log
        self.cells = cells = Cells(log.cmp, reward_layers(log.dataset, log.cmp.horizon))
        self.counts = counts = CellCounts(cells, log.transition_counts)
        self.fit = FittedMDP(cells, counts, log.reward_function)
        self.reward_samples = CellSamples(log, cells.reward_cell, counts.steps)
        self._transition_samples = self.reward_samples
        if log.cmp.horizon:
            uncensored = cells.sum_by_cell(counts.transitions) + counts.cut
            self._transition_samples = CellSamples(log, cells.transition_cell, uncensored)
        self.thin_cells = ThinCells(
            log, self.fit, self.reward_samples, self._transition_samples, reward_range
        )

    def plug_in(self, targets: FloatArray) -> Estimates:
        """The returns in the fitted MDP of the policies `targets`, of shape (M, n)."""
        solved = [self.fit.solve(target) for target in targets]
        influences = [self.fit.influence(one) for one in solved]
        slopes = np.array([slope for slope, _ in influences]).T
        shifts = np.array([shift for _, shift in influences]).T
        visits = np.array([one.visits for one in solved])
        weights = self.by_reward_cell(visits)
        covariance, third_moments, episodes = self._episode_moments(solved, slopes, shifts, weights)
        extra_errors = np.vstack(
            [
                self._prior_errors(slopes, shifts),
                self.thin_cells.reward_errors(weights),
                self.thin_cells.transition_errors(solved),
                self.thin_cells.pooling_errors(visits),
            ]
        )
        return Estimates(
            values=np.array([one.value for one in solved]),
            visits=visits,
            covariance=covariance + extra_errors.T @ extra_errors,
            third_moments=third_moments,
            freedom=np.minimum(self.reward_samples.degrees_of_freedom(weights), episodes - 1),
            bias=np.zeros(len(targets)),
        )

    def doubly_robust(self, targets: FloatArray) -> Estimates:
        """The cross-fitted, doubly robust returns of the policies `targets`, of shape (M, n).

        The covariance is that of `plug_in`, plus the squared difference of the two estimates.
        """
        values = np.zeros(len(targets))
        for fit, held_out in self._folds:
            reward_residuals = held_out.reward_sums - held_out.steps * fit.mean_rewards
            for j, target in enumerate(targets):
                solved = fit.solve(target)
                slope, shift = fit.influence(solved, whole=self.fit)
                of_rewards = slope @ reward_residuals
                of_transitions = shift @ held_out.outcomes
                values[j] += solved.value / _FOLDS + of_rewards + of_transitions
        plug_in = self.plug_in(targets)
        difference = values - plug_in.values
        covariance = plug_in.covariance + np.outer(difference, difference)
        return replace(plug_in, values=values, covariance=covariance)

    @cached_property
    def outcome(self) -> IntArray:
        """Each logged step's outcome, as `Cells.outcome_of` numbers it."""
        log = self.log
        outcome = np.empty(len(log.pair), dtype=np.int32)
        for chunk in chunks(len(outcome)):
            outcome[chunk] = self.cells.outcome_of(log.pair[chunk], log.successor(chunk))
        return outcome

    def by_reward_cell(self, visits: FloatArray) -> FloatArray:
        """Sum each row of `visits`, of shape (M, n), over each reward cell."""
        return np.array([np.bincount(self.cells.reward_cell, row) for row in visits], dtype=float)

    def _episode_moments(
        self,
        solved: list[SolvedPolicy],
        slopes: FloatArray,
        shifts: FloatArray,
        weights: FloatArray,
    ) -> tuple[FloatArray, FloatArray, FloatArray]:
        """Sum over episodes the second and third powers of their influence on the M returns.

        `slopes` and `shifts` have a column for each target, and `weights` has shape (M, cells).
        Returns the covariance, the third moments, and the effective number of episodes behind
        each two targets together, all of shape (M, M).
        """
        log, cells, cmp = self.log, self.cells, self.log.cmp
        n_targets = len(solved)
        slopes = slopes * self.reward_samples.bessel_factor[:, None]
        factors = np.append(self._transition_samples.bessel_factor, 1)
        shifts = shifts * factors[cells.cell_of_outcome, None]
        step_weights = (weights / self.fit.steps).T
        covariance, third_moments, weight_products = np.zeros((3, n_targets, n_targets))

        start_influence = np.zeros((cmp.n_states, n_targets))
        if cmp.estimate and cmp.estimate.episodes:  # The start is estimated too.
            centred = np.array([one.values - cmp.start @ one.values for one in solved]).T
            if log.in_episodes:
                start_influence = cmp.live_share * centred / max(int(log.counts.sum()) - 0.5, 1)
            else:
                covariance += centred.T * cmp.start @ centred / cmp.estimate.episodes

        for steps, bounds in episode_batches(log, _NUMBERS_AT_ONCE // n_targets):
            pair = log.pair[steps]
            cell = cells.reward_cell[pair]
            residuals = log.reward[steps] - self.fit.mean_rewards[cell]
            influence = sum_by_episode(bounds, cell, len(slopes), residuals) @ slopes
            influence += sum_by_episode(bounds, self.outcome[steps], len(shifts)) @ shifts
            influence += start_influence[cmp.pair_state[pair[bounds[:-1]]]]
            episode_weights = sum_by_episode(bounds, cell, len(slopes)) @ step_weights
            covariance += influence.T @ influence
            third_moments += influence.T**2 @ influence
            weight_products += episode_weights.T @ episode_weights
        episodes = _effective_episodes(self.counts.steps @ step_weights, weight_products)
        return covariance, third_moments, episodes

    def _prior_errors(self, slopes: FloatArray, shifts: FloatArray) -> FloatArray:
        """The influence of each cell's half step of prior, which counts as an error.

        Returns a row for each reward cell and each transition cell, and a column for each target.
        """
        cells, counts = self.cells, self.counts
        of_rewards = slopes * (counts.steps * self.fit.mean_rewards - counts.reward_sums)[:, None]
        prior = PRIOR_STEPS * cells.transitions.weight
        of_transitions = [cells.sum_by_cell(prior * shift[: len(prior)]) for shift in shifts.T]
        return np.vstack([of_rewards, np.transpose(of_transitions)])

    @cached_property
    def _folds(self) -> list[tuple[FittedMDP, CellCounts]]:
        """For each fold, the MDP fitted to the other folds, and the fold's own counts.

        The episodes are dealt to the folds in turn or, if there are at most five, the steps are.
        """
        log = self.log
        unit = log.episode if log.episode[-1] >= _FOLDS else np.arange(len(log.pair))
        fold = unit % _FOLDS

        def counts_of(steps: BoolArray) -> CellCounts:
            pair, successor = log.pair[steps], log.successor(steps)
            rows = count_steps(log.dataset[steps], lambda chunk: (pair[chunk], successor[chunk]))
            return CellCounts(self.cells, rows)

        return [
            (FittedMDP(self.cells, counts_of(fold != k), log.reward_function), counts_of(fold == k))
            for k in range(_FOLDS)
        ]


def _effective_episodes(sums: FloatArray, products: FloatArray) -> FloatArray:
    """Entry (j, k) is Kish's (sum x)^2 / sum x^2, where x = x_j + x_k is an episode's weight.

    `sums[j]` is the sum of x_j over the episodes, and `products[j, k]` that of x_j x_k.
    """
    squares = np.add.outer(np.diag(products), np.diag(products)) + 2 * products
    return np.add.outer(sums, sums) ** 2 / np.maximum(squares, 1e-300)
