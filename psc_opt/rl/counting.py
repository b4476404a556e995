"""The estimators that count steps by pair. They need neither the policies nor whole episodes.

The count model evaluates the target in the process fitted to the log. Its variance is about
sum u^2 Var(R + gamma V) / N, whose factor sum u^2 / N is the divergence that a design makes small.

The doubly robust estimator fits each part of the log's others, and adds that part's residuals,
each weighed by u / N. It is right if either the values or the visits u are.
"""

from functools import cached_property

import numpy as np

from psc_opt._types import BoolArray, FloatArray
from psc_opt.mdp.moves import plain_pairs
from psc_opt.mdp.outcomes import UNKNOWN, Outcomes
from psc_opt.rl.arrivals import arrivals
from psc_opt.rl.estimates import Estimated
from psc_opt.rl.fitting import PRIOR, Cells, Fit, Solved
from psc_opt.rl.log import Log

_FOLDS = 5
_BY_STEP = 5
"""Rewards are taken to depend on the step if that stands out by so many standard deviations."""


class Counts:
    """A log's steps by cell."""

    def __init__(self, log: Log) -> None:
        cmp = log.cmp
        self._log, self._cells = log, Cells(cmp, pooled=not _pays_by_step(log))
        cell = self._cells.of_pair[log.pair]
        self._steps = Outcomes.of(cell, arrivals(log, guess=True), 1.0, log.reward)
        self._seen = seen = self._steps.merged()
        size = self._cells.size
        self._counts = np.array([seen.totals(size), seen.totals(size, seen.target != UNKNOWN)])
        """Each cell's steps, and those of them whose next state is known."""
        self._start, self._starts = cmp.start, np.inf
        if cmp.estimate and cmp.estimate.episodes and log.in_episodes and not log.independent:
            firsts = np.bincount(cmp.pair_state[log.pair[log.step == 0]], minlength=cmp.n_states)
            self._starts = firsts.sum() + PRIOR
            self._start = (firsts + PRIOR * cmp.start) / self._starts
        self._fit = self._fitted(seen)

    def plug_in(self, target: FloatArray) -> Estimated:
        solved, rows = self._fit.solve(target), self._seen + self._fit.prior
        # The second factor is Bessel's, since each residual is from a mean that it is part of.
        divisors = (self._counts + PRIOR) * np.sqrt(1 - self._counts / (self._counts + PRIOR) ** 2)
        _, errors = _residuals(self._fit, solved, rows, divisors)
        errors = np.append(errors, self._start_errors(solved))
        return Estimated(value=solved.value, errors=errors, visits=solved.visits)

    def doubly_robust(self, target: FloatArray) -> Estimated:
        solved, prior = self._fit.solve(target), self._fit.prior
        unseen = np.where(self._counts > 0, np.inf, PRIOR)
        errors = [self._start_errors(solved), _residuals(self._fit, solved, prior, unseen)[1]]
        value = 0.0
        for fit, held_out in self._folds:
            own = fit.solve(target)
            correction, noise = _residuals(fit, own, held_out, np.maximum(self._counts, 1))
            value += own.value / _FOLDS + correction
            errors.append(noise)
        return Estimated(value=value, errors=np.concatenate(errors), visits=solved.visits)

    @cached_property
    def _folds(self) -> list[tuple[Fit, Outcomes]]:
        episode = self._log.episode
        fold = (episode if episode[-1] >= _FOLDS else np.arange(len(episode))) % _FOLDS
        parts: list[BoolArray] = [fold == number for number in range(_FOLDS)]
        return [
            (self._fitted(self._steps[~part].merged()), self._steps[part].merged())
            for part in parts
        ]

    def _fitted(self, seen: Outcomes) -> Fit:
        return Fit(self._cells, seen, self._start, self._log.reward_function)

    def _start_errors(self, solved: Solved) -> FloatArray:
        return np.sqrt(self._start / self._starts) * (solved.values - solved.value)


def _residuals(
    fit: Fit, solved: Solved, rows: Outcomes, divisors: FloatArray
) -> tuple[float, FloatArray]:
    """What the rows add to the return, and their errors."""
    earned, moved, within = fit.surprises(solved, rows) / divisors[[0, 1, 0]][:, rows.pair]
    errors = np.sqrt(rows.weight) * np.array([earned + moved, within])
    return float(rows.weight @ (earned + moved)), errors.ravel()


def _pays_by_step(log: Log) -> bool:
    """A last step often pays for what is left, and then each step needs counts of its own.

    This is Pearson's statistic on rewards standardised by plain pair. Its variance allows for
    their kurtosis, since a rare reward would pass for a difference.
    """
    if not log.cmp.horizon or log.reward_function is not None:
        return False
    _, plain = np.unique(plain_pairs(log.cmp)[log.pair], return_inverse=True)
    pooled = Outcomes.of(plain, UNKNOWN, 1.0, log.reward).merged()
    rows = pooled.variance[plain] > 0
    plain, (_, cell, sizes) = plain[rows], np.unique(log.pair[rows], False, True, True)
    scores = (log.reward[rows] - pooled.reward[plain]) / np.sqrt(pooled.variance[plain])
    kurtosis = np.maximum(np.bincount(plain, scores**4, len(pooled)) / pooled.weight - 3, 0)
    freedom = len(sizes) - np.count_nonzero(pooled.variance)
    excess = (np.bincount(cell, scores) ** 2 / sizes).sum() - freedom
    variance = 2 * freedom + kurtosis[plain] @ sizes[cell] ** -2.0
    return bool(freedom and excess > _BY_STEP * np.sqrt(variance))
