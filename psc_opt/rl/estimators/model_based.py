"""The estimators that count steps by pair. They need neither the policies nor whole episodes.

The count model evaluates the target in the process fitted to the log. Its variance is about
sum u^2 Var(R + gamma V) / N, whose factor sum u^2 / N is the divergence that a design makes small.
That variance is estimated by adding up the influence of each episode's steps, and taking the sum
of those squares, which allows for an effect that all steps of an episode share.

The doubly robust estimator fits each part of the log's others, and adds that part's residuals,
each weighed by u / N. It is right if either the values or the visits u are. To first order it
has the same influence.
"""

from dataclasses import replace
from functools import cached_property

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.data.counts import counted, parts, reward_layers
from psc_opt.data.updating import PRIOR
from psc_opt.rl.estimators.cell_spread import Episodes, Spread, by_episode, carrying_episodes
from psc_opt.rl.estimators.estimates import Estimates
from psc_opt.rl.estimators.fitting import Cells, Counts, Fit, Solved
from psc_opt.rl.estimators.thin_cells import ThinCells
from psc_opt.rl.log import Log

_FOLDS = 5
_NUMBERS_AT_ONCE = 4_000_000


class CountModel:
    """The process that fits a log. `reward_range` is the declared one, if there is one."""

    def __init__(self, log: Log, reward_range: tuple[float, float] | None = None) -> None:
        self.log, self.episodes = log, Episodes(log)
        self.cells = cells = Cells(log.cmp, reward_layers(log.dataset, log.cmp.horizon))
        self.counts = counts = Counts(cells, log.seen)
        self.fit = Fit(cells, counts, log.reward_function)
        self.of_rewards = self._of_moves = Spread(log, self.episodes, cells.of_reward, counts.steps)
        if log.cmp.horizon:
            told = cells.by_move(counts.moves) + counts.cut
            self._of_moves = Spread(log, self.episodes, cells.of_move, told)
        self.thin = ThinCells(log, self.fit, self.of_rewards, self._of_moves, reward_range)

    def plug_in(self, targets: FloatArray) -> Estimates:
        solved = [self.fit.solve(target) for target in targets]
        slopes, shifts = (
            np.array(own).T for own in zip(*map(self.fit.influence, solved), strict=True)
        )
        visits = np.array([one.visits for one in solved])
        weights = self.by_cell(visits)
        covariance, third, carrying = self._by_episodes(solved, slopes, shifts, weights)
        unshown = (
            self.thin.of_rewards(weights),
            self.thin.of_moves(solved),
            self.thin.of_pooling(visits),
        )
        errors = np.vstack([self._of_the_prior(slopes, shifts), *unshown])
        return Estimates(
            values=np.array([one.value for one in solved]),
            visits=visits,
            covariance=covariance + errors.T @ errors,
            third=third,
            freedom=np.minimum(self.of_rewards.freedom(weights), carrying - 1),
            bias=np.zeros(len(targets)),
        )

    def doubly_robust(self, targets: FloatArray) -> Estimates:
        """The difference from the count model's estimate is of second order: it counts as error."""
        found, values = self.plug_in(targets), np.zeros(len(targets))
        for fit, held_out in self._folds:
            for j, solved in enumerate(map(fit.solve, targets)):
                slope, shift = fit.influence(solved, self.fit)
                correction = slope @ (held_out.earned - held_out.steps * fit.means)
                values[j] += solved.value / _FOLDS + correction + shift @ held_out.outcomes
        apart = values - found.values
        return replace(found, values=values, covariance=found.covariance + np.outer(apart, apart))

    @cached_property
    def outcome(self) -> IntArray:
        """Each step's outcome, as `Cells.outcome_of` numbers it."""
        log, found = self.log, np.empty(len(self.log.pair), dtype=np.int32)
        for part in parts(len(found)):
            found[part] = self.cells.outcome_of(log.pair[part], log.successor(part))
        return found

    def by_cell(self, visits: FloatArray) -> FloatArray:
        return np.array([np.bincount(self.cells.of_reward, row) for row in visits], dtype=float)

    def _by_episodes(
        self, solved: list[Solved], slopes: FloatArray, shifts: FloatArray, weights: FloatArray
    ) -> tuple[FloatArray, FloatArray, FloatArray]:
        """Second and third moments of the episodes' influences, and how many carry the weight."""
        log, cells, cmp = self.log, self.cells, self.log.cmp
        slopes = slopes * self.of_rewards.inflation[:, None]
        shifts = shifts * np.append(self._of_moves.inflation, 1)[cells.cell_of_outcome, None]
        weights, starts = (weights / self.fit.steps).T, np.zeros((cmp.n_states, len(solved)))
        covariance, third, products = np.zeros((3, len(solved), len(solved)))
        if cmp.estimate and cmp.estimate.episodes:
            gaps = np.array([one.values - cmp.start @ one.values for one in solved]).T
            if log.in_episodes:
                starts = cmp.live_share * gaps / max(len(self.episodes) - 0.5, 1)
            else:
                covariance += gaps.T * cmp.start @ gaps / cmp.estimate.episodes
        for steps, bounds in self.episodes.batches(_NUMBERS_AT_ONCE // len(solved)):
            pair = log.pair[steps]
            cell = cells.of_reward[pair]
            residuals = log.reward[steps] - self.fit.means[cell]
            influence = by_episode(bounds, cell, len(slopes), residuals) @ slopes
            influence += by_episode(bounds, self.outcome[steps], len(shifts)) @ shifts
            influence += starts[cmp.pair_state[pair[bounds[:-1]]]]
            carried = by_episode(bounds, cell, len(slopes)) @ weights
            covariance += influence.T @ influence
            third += influence.T**2 @ influence
            products += carried.T @ carried
        return covariance, third, carrying_episodes(self.counts.steps @ weights, products)

    def _of_the_prior(self, slopes: FloatArray, shifts: FloatArray) -> FloatArray:
        """Each cell's half step of the model may be wrong by as much as it differs from the log."""
        moves, cells = self.cells.moves, self.cells.move_cells
        paid = slopes * (self.counts.steps * self.fit.means - self.counts.earned)[:, None]
        moved = [
            np.bincount(moves.pair, PRIOR * moves.weight * own[: len(moves)], cells)
            for own in shifts.T
        ]
        return np.vstack([paid, np.transpose(moved)])

    @cached_property
    def _folds(self) -> list[tuple[Fit, Counts]]:
        log = self.log
        fold = (log.episode if log.episode[-1] >= _FOLDS else np.arange(len(log.pair))) % _FOLDS

        def counts_of(steps: BoolArray) -> Counts:
            pair, successor = log.pair[steps], log.successor(steps)
            return Counts(
                self.cells, counted(log.dataset[steps], lambda p: (pair[p], successor[p]))
            )

        return [
            (Fit(self.cells, counts_of(fold != k), log.reward_function), counts_of(fold == k))
            for k in range(_FOLDS)
        ]
