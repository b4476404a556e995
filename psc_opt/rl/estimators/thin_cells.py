"""The errors that a log's own spread does not show, since some of its cells are thin.

A cell with a few steps borrows a spread, as `spread` says how much. A cell with more steps may
still lack its rare outcome, and then shows a wrong mean and no spread. So the variance of a mean of
n steps is at least that which the model gives it, and at least that of two steps which miss the
mean by as much as any step of the log does. Where nothing was seen, that is the rule of three.
"""

from dataclasses import replace
from functools import cached_property

import numpy as np

from psc_opt._util.types import FloatArray
from psc_opt.data.counts import RARE_STEPS, largest_residuals
from psc_opt.mdp.transition_rows import next_states
from psc_opt.mdp.transitions import END
from psc_opt.rl.estimators.cell_spread import Spread
from psc_opt.rl.estimators.fitting import Fit, Solved
from psc_opt.rl.log import Log

_BACKFITS = 10


class ThinCells:
    """Each method gives errors with a row for each cell, and a column for each target."""

    def __init__(
        self,
        log: Log,
        fit: Fit,
        of_rewards: Spread,
        of_moves: Spread,
        reward_range: tuple[float, float] | None,
    ) -> None:
        self._log, self._fit, self._cells = log, fit, fit.cells
        self._of_rewards, self._of_moves, self._range = of_rewards, of_moves, reward_range

    def of_rewards(self, weights: FloatArray) -> FloatArray:
        if self._fit.known_rewards:
            return np.zeros((0, len(weights)))
        return (weights * self._reward_errors).T

    @cached_property
    def _reward_errors(self) -> FloatArray:
        """A declared range may hold a reward that the log has not shown."""
        log, cells, means = self._log, self._cells, self._fit.means
        paid = replace(log.seen, pair=0 * log.seen.pair).by_pair()
        spread = np.sqrt(paid.variance * paid.weight / np.maximum(paid.weight - 1, 1))
        modelled: FloatArray = np.zeros(len(means))
        if log.cmp.rewards is not None and not log.cmp.horizon:
            modelled = self._variances(cells.moves.weight, cells.moves.reward)
            spread = np.maximum(spread, np.sqrt(modelled + (log.cmp.rewards - means) ** 2))
        if self._range is not None:
            spread = np.maximum(spread, np.maximum(self._range[1] - means, means - self._range[0]))
        by_cell = replace(log.seen, pair=cells.of_reward[log.seen.pair]).by_pair()
        own = np.bincount(by_cell.pair, by_cell.variance, len(means)).astype(float)
        residuals = largest_residuals(
            log.reward, lambda part: means[cells.of_reward[log.pair[part]]]
        )
        return _unshown(self._of_rewards, spread, own, modelled, max(residuals))

    def of_moves(self, solved: list[Solved]) -> FloatArray:
        """They borrow the spread of the values that all logged steps of one time lead to."""
        cmp, seen, cells = self._log.cmp, self._log.seen, self._cells
        seen = seen[seen.next_state >= END]
        reached, time = next_states(cmp, seen.pair, seen.next_state), cmp.steps[cmp.pair_state]
        moving, errors = time + 1 != cmp.horizon, []
        for one in solved:
            ahead = replace(
                seen, reward=np.append(one.values, 0)[reached], variance=0 * seen.variance
            )
            by_time, by_pair = replace(ahead, pair=time[seen.pair]).by_pair(), ahead.by_pair()
            pooled = by_time.weight @ by_time.variance / max(by_time.weight.sum() - 1, 1)
            means = by_pair.reward[by_pair.pair.searchsorted(seen.pair)]
            # A stated model lists every move, so none can come as a surprise.
            surprise = np.abs(ahead.reward - means).max(initial=0) if cmp.estimate else 0
            visits = cmp.gamma * np.bincount(cells.of_move, one.visits * moving)
            own, modelled = (
                self._variances(chances, one.ahead)
                for chances in (self._fit.chances, cells.moves.weight)
            )
            spread = np.maximum(np.sqrt(pooled) * visits, np.sqrt(modelled))
            errors.append(_unshown(self._of_moves, spread, own, modelled, surprise * visits))
        return np.transpose(errors)

    def of_pooling(self, visits: FloatArray) -> FloatArray:
        """Under a horizon, a cell's rewards may drift over its times by too little to be split.

        The error is what an effect of each time would add to each return. It is one row.
        """
        log, cells = self._log, self._cells
        if self._fit.known_rewards or not log.cmp.horizon:
            return np.zeros((0, len(visits)))
        seen, time = log.seen, log.cmp.steps[log.cmp.pair_state]
        residuals = seen.reward - self._fit.means[cells.of_reward[seen.pair]]
        at, cell = time[seen.pair], cells.of_reward[seen.pair]
        steps = np.maximum(np.bincount(at, seen.weight, log.cmp.horizon), 1)
        logged: FloatArray = np.zeros(cells.reward_cells)
        for _ in range(_BACKFITS):  # The cells' means have taken up a part of the drift.
            drift = np.bincount(at, seen.weight * (residuals + logged[cell]), len(steps)) / steps
            logged = np.bincount(cell, seen.weight * drift[at], len(logged)) / self._fit.steps
        return (visits @ (drift[time] - logged[cells.of_reward]))[None]

    def _variances(self, chances: FloatArray, outcomes: FloatArray) -> FloatArray:
        cells = self._cells
        means = cells.by_move(chances * outcomes)[cells.moves.pair]
        return cells.by_move(chances * (outcomes - means) ** 2)


def _unshown(
    cells: Spread,
    spread: FloatArray,
    own: FloatArray,
    modelled: FloatArray,
    surprise: FloatArray | float,
) -> FloatArray:
    """What each mean's standard error is beyond that of its `own` variance."""
    steps = np.maximum(cells.steps, 1)
    least = np.maximum(modelled, RARE_STEPS * surprise**2 / steps)
    return np.sqrt(np.maximum((spread * cells.borrowed) ** 2, (least - own) / steps))
