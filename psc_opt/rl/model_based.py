"""The estimators that count steps by pair. They need neither the policies nor whole episodes.

The count model evaluates the target in the process fitted to the log. Its variance is about
sum u^2 Var(R + gamma V) / N, whose factor sum u^2 / N is the divergence that a design makes small.

The doubly robust estimator fits each part of the log's others, and adds that part's residuals,
each weighed by u / N. It is right if either the values or the visits u are.
"""

from functools import cached_property

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.data.counts import counted, reward_layers
from psc_opt.rl.estimates import Estimated
from psc_opt.rl.fitting import Cells, Counts, Fit, Solved
from psc_opt.rl.log import Log

_FOLDS = 5


class CountModel:
    """The process that fits a log."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self.cells = Cells(log.cmp, reward_layers(log.dataset, log.cmp.horizon))
        self.counts = Counts(self.cells, log.seen)
        self.fit = Fit(self.cells, self.counts, log.reward_function)

    def plug_in(self, target: FloatArray) -> Estimated:
        solved = self.fit.solve(target)
        errors = np.append(self._residuals(self.fit, solved, self.counts)[1], self._start(solved))
        return Estimated(value=solved.value, errors=errors, visits=solved.visits)

    def doubly_robust(self, target: FloatArray) -> Estimated:
        solved = self.fit.solve(target)
        value, errors = 0.0, [self._start(solved)]
        for fit, held_out in self._folds:
            own = fit.solve(target)
            correction, noise = self._residuals(fit, own, held_out)
            value += own.value / _FOLDS + correction
            errors.append(noise)
        return Estimated(value=value, errors=np.concatenate(errors), visits=solved.visits)

    @cached_property
    def _folds(self) -> list[tuple[Fit, Counts]]:
        log = self._log
        fold = (log.episode if log.episode[-1] >= _FOLDS else np.arange(len(log.pair))) % _FOLDS

        def counts_of(steps: np.ndarray) -> Counts:
            pair, successor = log.pair[steps], log.successor(steps)
            return Counts(
                self.cells, counted(log.dataset[steps], lambda p: (pair[p], successor[p]))
            )

        return [
            (Fit(self.cells, counts_of(fold != k), log.reward_function), counts_of(fold == k))
            for k in range(_FOLDS)
        ]

    def _residuals(self, fit: Fit, solved: Solved, counts: Counts) -> tuple[float, FloatArray]:
        """What the steps add to the return, and their errors."""
        (slope, shift), seen = fit.influence(solved, counts, self.fit), counts.seen
        added = slope * (seen.reward - fit.means[counts.reward_cell]) + shift
        errors = np.sqrt(seen.weight) * np.array([added, slope * np.sqrt(seen.variance)])
        return float(seen.weight @ added), errors.ravel()

    def _start(self, solved: Solved) -> FloatArray:
        cmp = self._log.cmp
        episodes = (cmp.estimate and cmp.estimate.episodes) or np.inf
        return np.sqrt(cmp.start / episodes) * (solved.values - cmp.start @ solved.values)
